package room_test

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/server"
	"snake/systems/modes"
)

var hello = room.JSON(room.KindHello, room.Hello{Version: room.Current, People: []lobby.Person{{}}})

// raw is a socket to the room that says only what a test sends.
func (t *table) raw(frames ...[]byte) *websocket.Conn {
	t.tb.Helper()
	web := &http.Client{Transport: &http.Transport{DialContext: t.Connect}}
	socket, _, err := websocket.Dial(context.Background(), t.Link.String(), &websocket.DialOptions{HTTPClient: web})
	if err != nil {
		t.tb.Fatal(err)
	}
	socket.SetReadLimit(room.MaxFrame)
	t.tb.Cleanup(func() { _ = socket.CloseNow() })
	go func() {
		for _, frame := range frames {
			_ = socket.Write(context.Background(), websocket.MessageBinary, frame) // the server may hang up first
		}
	}()
	return socket
}

// firstReason is that of the first Goodbye or Refusal, or "" if the socket closes without one.
func firstReason(socket *websocket.Conn) room.Reason {
	for {
		_, frame, err := socket.Read(context.Background())
		if err != nil {
			return ""
		}
		for message := range room.Messages(frame) {
			if message.Kind == room.KindGoodbye || message.Kind == room.KindRefusal {
				reason, _ := room.ParseJSON[room.Reason](message)
				return reason
			}
		}
	}
}

func TestWhatIsPastALimitIsRefusedWithItsReason(t *testing.T) {
	otherVersion := func(by int) []byte {
		return room.Encode(room.KindHello, []byte(`{"people":"changed","version":{"protocol":`+string(rune('1'+by))+`,"rules":1}}`))
	}
	for reason, frames := range map[room.Reason][][]byte{
		room.ClientIsOlder: {otherVersion(0)},
		room.ServerIsOlder: {otherVersion(1)},
		room.Garbled:       {hello, {99, 0}},
		room.TooFast:       append([][]byte{hello}, slices.Repeat([][]byte{room.Ping{}.Encode()}, 400)...),
		room.PastLimits:    {hello, room.Encode(room.KindPlan, make([]byte, 2<<20))},
		room.SeatIsGone:    {room.JSON(room.KindHello, room.Hello{Version: room.Current, Token: "guessed"})},
		"":                 nil, // one that says nothing is cut off
	} {
		inRoom(t, server.Options{}, endless(2), func(t *table) {
			began := time.Now()
			want(t, "the reason", firstReason(t.raw(frames...)), reason)
			want(t, string(reason)+" comes quickly", time.Since(began) <= 5*time.Second, true)
		})
	}
}

func TestAPlanNamesOnlyWhatIsBuiltInAndSmallEnough(t *testing.T) {
	with := func(change func(*match.Setup)) lobby.Plan {
		setup := forPeople(match.Default(modes.Zen))
		change(&setup)
		return lobby.Plan{Setup: setup, Wins: 1}
	}
	seat := func(bots ...string) lobby.Plan {
		return with(func(s *match.Setup) { s.Seats = match.Seats(0, bots...) })
	}
	inRoom(t, server.Options{}, endless(2), func(t *table) {
		owner := t.near("Ann")
		for _, c := range []struct {
			plan   lobby.Plan
			reason room.Reason
		}{
			{seat("http://192.0.2.9/"), room.UnknownBot},
			{seat("../bot"), room.UnknownBot},
			{with(func(s *match.Setup) { s.Mode = "mine.toml" }), room.UnknownGame},
			{seat(bot.Champion.ID), room.PastLimits},
			{seat(slices.Repeat([]string{bot.Easy.ID}, 65)...), room.PastLimits},
			{with(func(s *match.Setup) { s.Board.Width = 257 }), room.PastLimits},
			{with(func(s *match.Setup) { s.Speed = 21 }), room.PastLimits},
			{with(func(s *match.Setup) { s.Speed = 0 }), room.PastLimits},
		} {
			owner.Choose(c.plan)
			t.play(time.Second)
			want(t, c.plan.Setup.Key(), slices.Equal(owner.Refusals(), []room.Reason{c.reason}) && owner.Plan.Setup.Mode == modes.Multi.ID, true)
		}
		for _, mode := range modes.All() {
			owner.Choose(lobby.Plan{Setup: match.Default(mode), Wins: 1})
			t.play(time.Second)
			want(t, "a guest's mode", owner.Plan.Setup.Mode, mode.ID)
		}
	})
}

func TestAGuestNeedsNoneOfTheHostsFiles(t *testing.T) {
	setup := forPeople(match.Default(modes.Multi))
	setup.Title, setup.Level = "Mine", &components.Terrain{Name: "Comb", Size: components.Size{Width: 300, Height: 200}}
	for i := range 20_000 {
		setup.Level.Walls = append(setup.Level.Walls, components.Position{X: i % 200, Y: i / 200})
	}
	inRoom(t, server.Options{Hosted: true}, endless(2), func(t *table) {
		host, g := t.near("Ann"), t.near("Bob")
		host.pilot, g.pilot = nil, nil
		host.Choose(lobby.Plan{Setup: setup, Wins: 1})
		t.begin(1)
		want(t, "the walls", len(g.round.World().Items) > 20_000, true)
	})
}

func TestWrongCodesAreLimitedAndTellNothing(t *testing.T) {
	inRoom(t, server.Options{}, endless(2), func(t *table) {
		member, right := t.near("Ann"), t.Link
		for range 10 {
			t.Link.Code = room.NewCode()
			want(t, "a wrong code", firstReason(t.raw(hello)), room.NoSuchRoom)
		}
		t.Link = right
		want(t, "even the right code", firstReason(t.raw(hello)), room.TooManyTries)
		member.line.Cut(time.Second)
		t.play(3 * time.Second)
		want(t, "a member still returns", member.Online(), true)
		t.play(5 * time.Second)
		want(t, "later", t.near("Bob").Ended, "")
	})
}

func TestRoomsAndMembersAreLimited(t *testing.T) {
	create := func(t *table) room.Reason {
		c := t.JoinAt(room.Link{Server: t.Link.Server}, t.Line(0), "Ann")
		time.Sleep(time.Second)
		c.Poll()
		return c.Ended
	}
	inRoom(t, server.Options{}, endless(2), func(t *table) {
		for range 4 {
			want(t, "a room", create(t), "")
		}
		want(t, "an address's fifth room", create(t), room.ServerIsFull)
	})
	inRoom(t, server.Options{Rooms: 1}, endless(2), func(t *table) { want(t, "a room too many", create(t), room.ServerIsFull) })
	inRoom(t, server.Options{Hosted: true}, endless(2), func(t *table) {
		want(t, "a room at a player's", create(t), room.NoNewRooms)
		for range room.MaxMembers {
			t.near()
		}
		want(t, "a member too many", t.near().Ended, room.RoomIsFull)
	})
}

func TestAnIdleRoomSendsItsMembersHome(t *testing.T) {
	inRoom(t, server.Options{}, endless(2), func(t *table) {
		g := t.near("Ann")
		time.Sleep(31 * time.Minute)
		g.Poll()
		want(t, "after half an hour", g.Ended, room.Idle)
	})
}

func TestAClientThatNeverReadsHoldsNobodyUp(t *testing.T) {
	inRoom(t, server.Options{}, endless(1), func(t *table) {
		g := t.near("Ann")
		t.raw(hello)
		t.play(time.Second)
		t.begin(1)
		t.play(3 * time.Minute)
		want(t, "steps", g.round.World().Round.Step > 175*8, true)
		want(t, "members", len(g.Roster.Members), 1)
	})
}

type lockedBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.Buffer.Write(p)
}

func TestNamesStayTextAndCodesStayOutOfTheLog(t *testing.T) {
	var log lockedBuffer
	inRoom(t, server.Options{Log: slog.New(slog.NewTextHandler(&log, nil))}, quick(1), func(t *table) {
		g := t.near("\x1b[2J\nlevel=ERROR\u202e" + strings.Repeat("x", 100))
		t.begin(1)
		t.finish(time.Minute)
		name := g.round.Recorder().Match.Setup.Seats[0].Name
		log.Lock()
		defer log.Unlock()
		want(t, "the name "+name, strings.ContainsAny(name, "\x1b\n\u202e") || len([]rune(name)) > room.MaxName, false)
		want(t, "the log", strings.ContainsAny(log.String(), "\x1b\u202e") || strings.Contains(log.String(), string(t.Link.Code)), false)
		want(t, "lines for opened, joined, started and ended", strings.Count(log.String(), "\n"), 4)
	})
}

func TestOnlyAnOwnersPlanMayBeLarge(t *testing.T) {
	large := room.JSON(room.KindOrder, room.Order{Sit: &room.Sitting{People: make([]lobby.Person, 1000)}})
	inRoom(t, server.Options{}, endless(2), func(t *table) {
		want(t, "the owner's order", firstReason(t.raw(hello, large)), room.TooFast)
		t.near("Ann")
		want(t, "a guest's order", firstReason(t.raw(hello, large)), room.TooFast)
	})
}
