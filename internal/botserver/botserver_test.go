package botserver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"snake/components"
	"snake/internal/battlesnake"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/web"
	"snake/systems/modes"
	"snake/systems/twists"
)

// cornered has a snake in the top left corner, heading left, so that only down is safe within walls.
const cornered = `{"game":{"timeout":500,"ruleset":{"name":"standard","settings":{"hazardDamagePerTurn":100}}},"turn":9,` +
	`"board":{"width":5,"height":5,"food":[],"hazards":[],"snakes":[` +
	`{"id":"other","health":50,"body":[{"x":3,"y":1},{"x":3,"y":0}]},` +
	`{"id":"me","health":50,"body":[{"x":0,"y":4},{"x":1,"y":4},{"x":2,"y":4}]}]},"you":{"id":"me"}}`

func changed(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cornered) }

func post(handler http.Handler, path, body string) (int, string) {
	reply := httptest.NewRecorder()
	handler.ServeHTTP(reply, httptest.NewRequest(http.MethodPost, path, strings.NewReader(body)))
	return reply.Code, strings.TrimSpace(reply.Body.String())
}

func handlerOf(player bot.Bot) http.Handler {
	return newHandler(Options{Bot: player, Think: time.Millisecond})
}

func TestABotFindsTheOneSafeMoveUnderAnyRules(t *testing.T) {
	for name, c := range map[string]struct{ request, want string }{
		"standard":            {cornered, "down"},
		"constrictor":         {changed("standard", "constrictor"), "down"},
		"an unknown ruleset":  {changed("standard", "squad"), "down"},
		"no game at all":      {changed(`"game"`, `"notes"`), "down"},
		"a gap in a body":     {changed(`"x":2,"y":4`, `"x":4,"y":2`), "down"},
		"notes off the board": {changed(`"hazards":[]`, `"hazards":[{"x":0,"y":8}]`), "down"},
		"wrapped, with deadly hazards": {
			changed("standard", "wrapped", `"hazards":[]`, `"hazards":[{"x":0,"y":3},{"x":4,"y":4}]`), "up",
		},
	} {
		for _, player := range bot.All() {
			if player.ID == bot.Easy.ID { // it blunders on purpose
				continue
			}
			if status, got := post(handlerOf(player), "/move", c.request); status != http.StatusOK || got != `{"move":"`+c.want+`"}` {
				t.Errorf("%s, %s: %d %s", name, player.ID, status, got)
			}
		}
	}
}

func TestABadRequestIsRefusedWithItsCause(t *testing.T) {
	handler := handlerOf(bot.Hard)
	for want, request := range map[string]string{
		"400 unexpected end":                   cornered[:40],
		"400 a request cannot be a JSON array": "[]",
		"400 timeout cannot be a JSON string":  changed("500", `"soon"`),
		`400 "you" is not among`:               changed(`{"id":"me"}`, `{"id":"nobody"}`),
		`400 snake "me" is off the board`:      changed(`"x":0,"y":4`, `"x":0,"y":5`),
		`400 snake "other" has no body`:        changed(`{"x":3,"y":1},{"x":3,"y":0}`, ""),
		`400 snake "other" needs a health`:     changed("50,", "0,"),
		"400 a board's sides may be up to 128": changed(`"width":5`, `"width":2000000000`),
		"413 a request may be up to 256 KiB":   cornered + strings.Repeat(" ", maxBody),
	} {
		if status, body := post(handler, "/move", request); !strings.HasPrefix(fmt.Sprint(status, " ", body), want) {
			t.Errorf("got %d %s, want %s", status, body, want)
		}
	}
	if status, _ := post(handler, "/start", "hello"); status != http.StatusBadRequest {
		t.Errorf("/start with no JSON: %d", status)
	}
	if status, _ := post(handler, "/move", cornered); status != http.StatusOK {
		t.Errorf("after the refusals: %d", status)
	}
}

func TestABodyOfUnknownLengthIsCutOffAtTheLimit(t *testing.T) {
	reply, body := httptest.NewRecorder(), strings.NewReader(strings.Repeat(" ", 4*maxBody))
	handlerOf(bot.Easy).ServeHTTP(reply, httptest.NewRequest(http.MethodPost, "/move", io.MultiReader(body)))
	if reply.Code != http.StatusRequestEntityTooLarge || body.Len() < 2*maxBody {
		t.Errorf("status %d, with %d bytes unread", reply.Code, body.Len())
	}
}

func TestTheDeadline(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		waited, timeout, think time.Duration
		turns                  int
		want                   time.Duration // after the arrival
	}{
		"the time to think":        {0, 500 * ms, 100 * ms, 1, 100 * ms},
		"at most half the timeout": {0, 100 * ms, 100 * ms, 1, 50 * ms},
		"a share of that":          {0, 500 * ms, 100 * ms, 5, 50 * ms},
		"the last in the queue":    {200 * ms, 500 * ms, 100 * ms, 1, 250 * ms},
	} {
		var arrived time.Time
		if got := deadlineOf(arrived, arrived.Add(c.waited), c.timeout, c.think, c.turns).Sub(arrived); got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

// serve runs a server on loopback until the test ends, and returns its address.
func serve(tb testing.TB, player bot.Bot) string {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- Serve(ctx, listener, Options{Bot: player, Think: time.Millisecond}) }()
	tb.Cleanup(func() {
		if stop(); <-stopped != nil {
			tb.Error("the server did not stop cleanly")
		}
	})
	return listener.Addr().String()
}

// played is a round after so many steps of bots, or at its end.
func played(tb testing.TB, setup match.Setup, steps int) (*components.World, *bot.Group) {
	tb.Helper()
	m, err := match.New(setup, nil)
	group, noGroup := bot.NewGroup(setup.BotsBySlot(), setup.Seed)
	if err := errors.Join(err, noGroup); err != nil {
		tb.Error(err)
		return nil, nil
	}
	for m.World.Round.Step < steps && !m.Over() {
		m.Step(group.Commands(m.World, nil))
	}
	group.Close(m.World)
	group.Wait()
	return m.World, group
}

func TestGamesUnderEveryRulesetAtOnce(t *testing.T) {
	url := "http://" + serve(t, bot.Hard)
	var games sync.WaitGroup
	for _, more := range [][]twists.Twist{{}, {twists.Wrap}, {twists.Tide.With(5)}, {twists.Swamp}, {twists.Constrictor}, {twists.Constrictor, twists.Wrap}} {
		games.Go(func() {
			setup := match.Default(modes.Battlesnake).With(more...)
			setup.Seats = match.Seats(0, url, url)
			w, group := played(t, setup, 20)
			for _, failures := range group.Failures() {
				if failures != (bot.Failures{}) || w.Round.Step < 15 {
					t.Errorf("%s: %+v, by step %d", setup.Key(), failures, w.Round.Step)
				}
			}
		})
	}
	games.Wait()
}

func TestAConnectionPastTheLimitIsClosed(t *testing.T) {
	address := serve(t, bot.Easy)
	var last net.Conn
	for range maxConnections + 1 {
		connection, err := net.Dial("tcp", address)
		if err != nil {
			t.Fatal(err)
		}
		defer connection.Close()
		last = connection
	}
	_ = last.SetReadDeadline(time.Now().Add(web.ReadTime / 2))
	if _, err := last.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("it is still open")
	}
}

// BenchmarkMove is a request through the server on loopback, answered by hard.
func BenchmarkMove(b *testing.B) {
	url := "http://" + serve(b, bot.Hard) + "/move"
	for _, c := range []struct{ side, snakes, steps int }{{11, 2, 60}, {25, 8, 150}, {maxSide, 100, 400}} {
		setup := match.Default(modes.Multi).With(twists.Tide.With(15))
		setup.Board, setup.Raspberries = components.Size{Width: c.side, Height: c.side}, c.snakes
		setup.Seats = match.Seats(0, slices.Repeat([]string{"normal"}, c.snakes)...)
		w, _ := played(b, setup, c.steps)
		game := battlesnake.Game{}
		body, _ := json.Marshal(game.Address(game.Describe(w), w, w.Snakes[0].Player))
		b.Run(fmt.Sprintf("%s,%d snakes,%d bytes", setup.Board, c.snakes, len(body)), func(b *testing.B) {
			for b.Loop() {
				reply, err := http.Post(url, "application/json", strings.NewReader(string(body)))
				if err != nil || reply.StatusCode != http.StatusOK {
					b.Fatal(err, reply)
				}
				_, _ = io.Copy(io.Discard, reply.Body)
				reply.Body.Close()
			}
		})
	}
}
