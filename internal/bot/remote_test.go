package bot_test

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"snake/components"
	"snake/internal/battlesnake"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/systems/modes"
)

// serve starts a bot on loopback that answers /move with move, and logs each path and turn.
func serve(t *testing.T, move func(turn int, w http.ResponseWriter, r *http.Request)) (url string, log func() []string) {
	t.Helper()
	var mutex sync.Mutex
	var lines []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Turn int }
		body, _ := io.ReadAll(r.Body)
		if r.Method == http.MethodGet {
			fmt.Fprint(w, `{"apiversion":"1"}`)
		} else if err := json.Unmarshal(body, &request); err != nil {
			t.Error(err)
		}
		mutex.Lock()
		lines = append(lines, fmt.Sprint(r.URL, " ", request.Turn))
		mutex.Unlock()
		if strings.HasSuffix(r.URL.Path, "/move") {
			move(request.Turn, w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL, func() []string {
		mutex.Lock()
		defer mutex.Unlock()
		return slices.Clone(lines)
	}
}

func goDown(_ int, w http.ResponseWriter, _ *http.Request) {
	fmt.Fprint(w, `{"move":"down","shout":"hi"}`)
}

func hang(_ int, _ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func (g *table) head() components.Position { return g.Result().Snakes[0].Head }

func TestARemoteBotIsStartedAskedAndEnded(t *testing.T) {
	url, log := serve(t, goDown)
	g := seat(t, match.Default(modes.Single), 1, url+"/mine/?key=k").play(2)
	g.group.Close(g.World)
	g.group.Close(g.World)
	g.group.Wait()
	want := []string{"/mine/?key=k 0", "/mine/start?key=k 0", "/mine/move?key=k 0", "/mine/move?key=k 1", "/mine/end?key=k 2"}
	if !slices.Equal(log(), want) || g.head() != (components.Position{X: 5, Y: 7}) || g.group.Notices() != nil {
		t.Errorf("the server saw %q, and the head is at %v", log(), g.head())
	}
}

func TestRequestsHoldEveryServersLooksAndLatency(t *testing.T) {
	const thinking = 20 * time.Millisecond
	type request struct {
		Board struct {
			Snakes []struct {
				Latency        int64 `json:",string"`
				Customizations battlesnake.Customizations
			}
		}
	}
	var start, end request // as the first server got them
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/first", "/second":
			fmt.Fprintf(w, `{"head":%q}`, r.URL.Path)
		case "/first/start":
			_ = json.NewDecoder(r.Body).Decode(&start)
		case "/first/end":
			_ = json.NewDecoder(r.Body).Decode(&end)
		case "/first/move", "/second/move":
			time.Sleep(thinking)
			goDown(0, w, r)
		default:
			w.WriteHeader(http.StatusNoContent)
		}
	}))
	g := seat(t, match.Default(modes.Battlesnake), 1, server.URL+"/first", server.URL+"/second").play(1)
	g.group.Close(g.World)
	g.group.Wait()
	server.Close()
	if notices := g.group.Notices(); notices != nil {
		t.Fatalf("notices %v", notices)
	}
	for i, head := range []string{"/first", "/second"} {
		before, after := start.Board.Snakes[i], end.Board.Snakes[i]
		if before.Customizations.Head != head || before.Latency != 0 || after.Latency < thinking.Milliseconds() {
			t.Errorf("snake %d starts as %+v and ends as %+v", i, before, after)
		}
	}
}

func TestAFailingBotRepeatsItsLastMoveAndThePlayerIsToldOnce(t *testing.T) {
	elsewhere, strayed := serve(t, goDown)
	say := func(text string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, text) }
	}
	for name, c := range map[string]struct {
		fail http.HandlerFunc
		told string
	}{
		"bad JSON":     {say("\x1b[2J{"), "no valid move"},
		"no move":      {say(`{"shout":"up"}`), "no valid move"},
		"unknown move": {say(`{"move":"\u001b[2J"}`), "no valid move"},
		"error status": {func(w http.ResponseWriter, _ *http.Request) { http.Error(w, `{"move":"up"}`, http.StatusTeapot) }, "no valid move"},
		"redirect": {func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, elsewhere+"/move", http.StatusTemporaryRedirect)
		}, "no valid move"},
		"endless reply": {func(w http.ResponseWriter, _ *http.Request) {
			for err := error(nil); err == nil; {
				_, err = io.WriteString(w, strings.Repeat(" ", 4096))
			}
		}, "no valid move"},
		"hung up": {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "cannot be reached"},
		"silent":  {func(w http.ResponseWriter, r *http.Request) { hang(0, w, r) }, "too slow"},
	} {
		t.Run(name, func(t *testing.T) {
			url, _ := serve(t, func(turn int, w http.ResponseWriter, r *http.Request) {
				if turn == 0 {
					goDown(turn, w, r)
				} else {
					c.fail(w, r)
				}
			})
			g := seat(t, match.Default(modes.Single), 1, url).play(3)
			notices := g.group.Notices()
			if g.head() != (components.Position{X: 5, Y: 8}) || len(notices) != 1 || notices[0].Name != "remote" || !strings.Contains(notices[0].Text, c.told) {
				t.Errorf("the head is at %v; notices %v", g.head(), notices)
			}
			if failures := maps.Collect(g.group.Failures()); failures[0] != (bot.Failures{Moves: 2}) {
				t.Errorf("failures %v", failures)
			}
		})
	}
	if len(strayed()) > 0 {
		t.Errorf("a URL that nobody gave saw %q", strayed())
	}
}

func TestABotThatNeverAnsweredGoesUpUnlessItsNeckIsThere(t *testing.T) {
	url, _ := serve(t, func(int, http.ResponseWriter, *http.Request) {})
	for heading, want := range map[components.Direction]components.Direction{right: up, down: down} {
		setup := match.Default(modes.Single)
		setup.Level = &components.Terrain{Size: setup.Board, Starts: []components.Pose{{At: setup.Board.Centre(), Heading: heading}}}
		if g := seat(t, setup, 1, url).play(1); g.commands[0].Direction != want {
			t.Errorf("heading %v, it went %v", heading, g.commands[0].Direction)
		}
	}
}

func TestRemoteBotsAreAskedAllAtOnce(t *testing.T) {
	var asked atomic.Int32
	both := make(chan struct{})
	url, _ := serve(t, func(turn int, w http.ResponseWriter, r *http.Request) {
		if asked.Add(1) == 2 {
			close(both)
		}
		select {
		case <-both:
			goDown(turn, w, r)
		case <-r.Context().Done():
		}
	})
	if notices := seat(t, match.Default(modes.Multi), 1, url, url).play(1).group.Notices(); notices != nil {
		t.Errorf("notices %v", notices)
	}
}

func TestTheWindowWaitsForASilentBotOnlyOnce(t *testing.T) {
	url, _ := serve(t, hang)
	g := seat(t, match.Default(modes.Single), 1, url)
	if g.group.Ready(g.World) {
		t.Fatal("ready before the bot had its chance")
	}
	for !g.group.Ready(g.World) {
		time.Sleep(battlesnake.Timeout / 50)
	}
	for step := range 4 {
		if g.play(1); !g.group.Ready(g.World) {
			t.Fatalf("step %d waits again", step)
		}
	}
	if notices, failures := g.group.Notices(), maps.Collect(g.group.Failures()); len(notices) != 1 || failures[0].Moves != 4 {
		t.Errorf("notices %v, failures %v", notices, failures)
	}
}
