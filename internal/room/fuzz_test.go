package room_test

import (
	"context"
	"net"
	"net/http"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/systems/modes"
	"snake/systems/twists"
)

func smallGame() match.Setup {
	setup := forPeople(match.Default(modes.Multi), bot.Easy.ID).With(twists.Boost, twists.Portals)
	setup.Board = components.Size{Width: 12, Height: 10}
	return setup
}

// ignore reads a socket, so that its other end can write.
func ignore(socket *websocket.Conn) { _ = firstReason(socket) }

// FuzzServer sends a room's owner's frames. Whatever they are, the server goes on serving.
func FuzzServer(f *testing.F) {
	plan := lobby.Plan{Setup: smallGame(), Wins: 2}
	steer := room.Steer{Step: 2, Commands: []components.Command{turn(0, components.Down)}}.Encode(room.KindSteer)
	start := room.JSON(room.KindOrder, room.Order{Start: true})
	f.Add(hello, slices.Concat(room.JSON(room.KindPlan, plan), start), slices.Concat(room.Ping{Latency: time.Second}.Encode(), steer))
	f.Add(hello, start, slices.Concat(
		room.JSON(room.KindOrder, room.Order{Sit: &room.Sitting{People: make([]lobby.Person, 3)}}),
		room.JSON(room.KindOrder, room.Order{Team: &room.TeamChoice{Member: 1, Team: 2}}),
		room.JSON(room.KindOrder, room.Order{Stop: true}),
	))
	f.Fuzz(func(t *testing.T, first, second, third []byte) {
		inRoom(t, server.Options{}, roomtest.Playing(smallGame(), 1), func(t *table) {
			go ignore(t.raw(first, second, third))
			time.Sleep(5 * time.Second)
			if g := t.near("Ann"); g.Ended != "" && g.Ended != room.RoomIsLocked {
				t.tb.Fatalf("the room is gone: %v", g.Ended)
			}
		})
	})
}

// serverSpeech is what a server says in a short round: all up to its opening, and then the rest.
func serverSpeech(tb testing.TB) (opening, rest []byte) {
	setup := smallGame()
	setup.Seats = match.Seats(1, bot.Easy.ID)
	s, err := lobby.Plan{Setup: setup, Wins: 2}.Series(1)
	if err != nil {
		tb.Fatal(err)
	}
	source, err := replay.NewSource(s.Next())
	if err != nil {
		tb.Fatal(err)
	}
	opening = slices.Concat(
		room.JSON(room.KindWelcome, room.Welcome{Member: 1, Token: "T"}), room.JSON(room.KindPlan, room.PartyPlan()),
		room.Pong{Now: time.Second, Latencies: []time.Duration{time.Second}}.Encode(),
		room.JSON(room.KindOpening, room.Opening{Round: 1, Series: &s}), room.JSON(room.KindTiming, room.Timing{Pace: 1}),
	)
	rest = slices.Concat(
		room.Encode(room.KindSteps, source.Stream()),
		room.JSON(room.KindRoster, room.Roster{Round: 1, Playing: true, Members: []room.Member{{ID: 1, People: []room.Person{{}}}}}),
		room.Steer{Step: 13, Slot: 1, Commands: []components.Command{turn(1, components.Up)}}.Encode(room.KindSteer),
	)
	for range 12 {
		rest = append(rest, room.Encode(room.KindSteps, source.Step(nil))...)
	}
	return opening, rest
}

// serveSockets is a server that ignores what it is told, says its piece and hangs up. It ends with the listener.
func serveSockets(listener net.Listener, say func(*websocket.Conn)) {
	_ = http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if socket, err := websocket.Accept(w, r, nil); err == nil {
			defer func() { _ = socket.CloseNow() }()
			go ignore(socket)
			say(socket)
		}
	}))
}

// hearOut has a client play against a server that says these frames, and then hangs up for good.
func hearOut(t *testing.T, frames ...[]byte) (c *client.Client, round *client.Round) {
	synctest.Test(t, func(t *testing.T) {
		listener := roomtest.NewPipes()
		go serveSockets(listener, func(socket *websocket.Conn) {
			_ = listener.Close()
			for _, frame := range frames {
				_ = socket.Write(context.Background(), websocket.MessageBinary, frame) // the client may hang up first
			}
			time.Sleep(time.Second)
		})
		c = client.Join(room.Link{Server: "http://192.0.2.1", Code: room.NewCode()}, client.Options{Dial: listener.Dial})
		limit, cancel := context.WithTimeout(t.Context(), 20*time.Second)
		defer cancel()
		if round, _ = c.PlayRound(limit, client.NewPilot(bot.Easy), client.Unwatched{}); limit.Err() != nil {
			t.Error("the client hangs")
		}
		<-c.Leave()
		time.Sleep(5 * time.Second)
	})
	return c, round
}

// FuzzClient says anything as a server. The client neither panics nor hangs.
func FuzzClient(f *testing.F) {
	opening, rest := serverSpeech(f)
	f.Add(opening, rest, []byte{})
	f.Add(opening, rest, room.JSON(room.KindFinish, room.Finish{}))
	f.Add(opening, rest, room.JSON(room.KindGoodbye, "\x1b[2J"))
	f.Fuzz(func(t *testing.T, first, second, third []byte) { hearOut(t, first, second, third) })
}

func TestAClientLeavesAServerThatIsNotRight(t *testing.T) {
	opening, rest := serverSpeech(t)
	if c, round := hearOut(t, opening, rest); c.Ended != room.LineLost || round.World().Round.Step != 12 {
		t.Fatalf("a sound server: %v", c.Ended)
	}
	wrongHash := slices.Clone(rest)
	wrongHash[len(wrongHash)-1]++
	remote := smallGame()
	remote.Seats = match.Seats(1, "http://192.0.2.9/")
	for reason, last := range map[room.Reason][]byte{
		room.OutOfStep:   wrongHash,
		room.UnknownGame: room.JSON(room.KindOpening, room.Opening{Round: 2, Setup: remote}),
		room.Garbled:     room.JSON(room.KindRoster, room.Roster{Members: make([]room.Member, 1000)}),
	} {
		if c, _ := hearOut(t, opening, last); c.Ended != reason {
			t.Errorf("it left with %q, not %q", c.Ended, reason)
		}
	}
}

func TestAClientTakesNoStepsForAnOldRoundOnceANewOneOpens(t *testing.T) {
	opening, rest := serverSpeech(t)
	next := smallGame()
	next.Seats = match.Seats(2)
	// An Opening starts the count of a stream's bytes anew, so these could pile up without end.
	untimed := slices.Concat(room.JSON(room.KindOpening, room.Opening{Round: 2, Setup: next}), room.Encode(room.KindSteps, nil))
	if c, _ := hearOut(t, opening, rest, untimed); c.Ended != room.Garbled {
		t.Errorf("it left with %q", c.Ended)
	}
}

func TestAClientGivesUpOnAServerThatAnswersButNeverLetsItBackIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var first sync.Once
		listener := roomtest.NewPipes()
		defer listener.Close()
		go serveSockets(listener, func(socket *websocket.Conn) {
			first.Do(func() {
				_ = socket.Write(t.Context(), websocket.MessageBinary, room.JSON(room.KindWelcome, room.Welcome{Member: 1, Token: "T"}))
			})
			time.Sleep(time.Second)
		})
		c := client.Join(room.Link{Server: "http://192.0.2.1", Code: room.NewCode()}, client.Options{Dial: listener.Dial})
		time.Sleep(3 * time.Minute)
		if c.Poll(); c.Ended != room.LineLost {
			t.Errorf("it left with %q", c.Ended)
		}
		<-c.Leave()
		time.Sleep(5 * time.Second)
	})
}
