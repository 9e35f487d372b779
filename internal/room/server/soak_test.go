package server_test

import (
	"bytes"
	"context"
	"flag"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"snake/internal/bot"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/systems/modes"
)

var soakTime = flag.Duration("soak", 2*time.Second, "how long the soak runs, by the real clock")

// The soak sends wave after wave of clients to one server, in made-up time. They come, go, stall, vanish and return.
// Between waves only one stays, and the server must be back to the goroutines and the heap that it had.
func TestASoakedServerNeitherFailsNorGrows(t *testing.T) {
	const leastWaves, heapSlack = 3, 2 << 20
	var over atomic.Bool
	defer time.AfterFunc(*soakTime, func() { over.Store(true) }).Stop()
	synctest.Test(t, func(t *testing.T) {
		log := slog.New(slog.NewTextHandler(failures{t}, &slog.HandlerOptions{Level: slog.LevelError}))
		s := &soak{t: t, dice: rand.New(rand.NewPCG(1, 1))}
		s.Server = roomtest.InMemory(t, server.Options{Log: log}, roomtest.Playing(match.Default(modes.Multi), 1))
		s.resident = s.comeBy(s.Line(100*time.Millisecond), s.Link) // over a faulty line it might be dialling when all is counted
		defer s.resident.Leave()
		firstGoroutines, firstHeap := s.wave()
		waves, goroutines, heap := 1, firstGoroutines, firstHeap
		for ; !t.Failed() && (waves < leastWaves || !over.Load()); waves++ {
			if goroutines, heap = s.wave(); goroutines > firstGoroutines || heap > firstHeap+heapSlack {
				t.Errorf("the server has grown in wave %d:\n%s", waves+1, allStacks())
			}
			if waves%100 == 0 {
				t.Logf("%d KiB after %d waves", heap>>10, waves)
			}
		}
		t.Logf("%d waves, %d clients, %d rounds seen; from %d goroutines and %d KiB to %d and %d",
			waves, s.comers, s.rounds, firstGoroutines, firstHeap>>10, goroutines, heap>>10)
		if s.rounds < waves {
			t.Error("too little was played")
		}
	})
}

// failures fails the test for each line logged. A room logs a panic as an error.
type failures struct{ t *testing.T }

func (f failures) Write(line []byte) (int, error) {
	f.t.Errorf("%s", line)
	return len(line), nil
}

type soak struct {
	*roomtest.Server
	t        *testing.T
	dice     *rand.Rand
	resident *visitor
	visitors []*visitor

	comers, rounds int
}

type visitor struct {
	*client.Client
	line         *roomtest.Line
	pilot        *client.Pilot
	round        int
	stalledUntil time.Time
}

func (s *soak) come(link room.Link) *visitor {
	line := s.Line(s.upTo(300 * time.Millisecond))
	line.Jitter, line.Loss = 20*time.Millisecond, 0.01
	return s.comeBy(line, link)
}

func (s *soak) comeBy(line *roomtest.Line, link room.Link) *visitor {
	options := client.Options{Sitting: room.Sitting{People: make([]lobby.Person, 1+s.dice.IntN(2))}, Dial: line.Dial}
	s.comers++
	return &visitor{Client: client.Join(link, options), line: line, pilot: client.NewPilot(bot.Easy)}
}

func (s *soak) upTo(most time.Duration) time.Duration {
	return time.Duration(s.dice.Int64N(int64(most)))
}

// wave gives the goroutines and the live heap once its clients have gone, and their seats and rooms have lapsed.
func (s *soak) wave() (goroutines int, heap uint64) {
	links := []room.Link{s.Link}
	for range 2 {
		maker := s.come(room.Link{Server: s.Link.Server})
		s.visitors, links = append(s.visitors, maker), append(links, maker.Link)
	}
	s.play(2 * time.Second)
	deaf := s.enterAndNeverRead()
	for range 100 {
		if len(s.visitors) < 4 || len(s.visitors) < 12 && s.dice.IntN(4) == 0 {
			s.visitors = append(s.visitors, s.come(links[s.dice.IntN(len(links))]))
		}
		s.disturb(s.visitors[s.dice.IntN(len(s.visitors))])
		s.play(400 * time.Millisecond)
	}
	for _, v := range s.visitors {
		v.Leave()
	}
	s.visitors, _ = nil, deaf.CloseNow()
	s.resident.Ask(room.Order{Stop: true})
	for range 6 * room.SeatHeld / time.Second { // the last packets of a cut line take minutes
		time.Sleep(time.Second)
		s.look(s.resident)
	}
	if s.resident.Ended != "" || len(s.resident.Roster.Members) != 1 {
		s.t.Errorf("the resident has left for %q, or is not alone: %+v", s.resident.Ended, s.resident.Roster)
	}
	synctest.Wait()
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	// runtime.NumGoroutine would also count those that the runtime and the test's runner start.
	return bytes.Count(allStacks(), []byte("synctest bubble")), memory.HeapAlloc
}

func allStacks() []byte {
	stacks := make([]byte, 1<<20)
	return stacks[:runtime.Stack(stacks, true)]
}

func (s *soak) disturb(v *visitor) {
	switch s.dice.IntN(12) {
	case 0:
		v.Leave()
	case 1:
		v.line.Cut(room.SeatHeld + time.Second) // its goodbye is lost too
		v.Leave()
	case 2:
		v.line.Cut(s.upTo(12 * time.Second))
	case 3:
		v.stalledUntil = time.Now().Add(s.upTo(12 * time.Second))
	case 4:
		all := modes.All()
		v.Choose(lobby.Plan{Setup: match.Default(all[s.dice.IntN(len(all))]), Wins: 1 + s.dice.IntN(2)})
	case 5:
		v.Ask(room.Order{Stop: true})
	case 6, 7:
		v.Ask(room.Order{Start: true})
		s.resident.Ask(room.Order{Start: true})
	default:
		v.Ask(room.Order{Ready: new(true)})
	}
}

func (s *soak) play(d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end); time.Sleep(100 * time.Millisecond) {
		s.look(s.resident)
		for _, v := range s.visitors {
			s.look(v)
		}
	}
	s.visitors = slices.DeleteFunc(s.visitors, func(v *visitor) bool { return v.Ended != "" })
}

func (s *soak) look(v *visitor) {
	if time.Now().Before(v.stalledUntil) {
		return
	}
	if v.Poll(); v.Ended == room.OutOfStep || v.Ended == room.Garbled {
		s.t.Errorf("a client has left for %q", v.Ended)
	}
	if v.Round == nil || v.Ended != "" {
		return
	}
	if v.round != v.Round.Number {
		v.round, s.rounds = v.Round.Number, s.rounds+1
	}
	v.Round.Update(client.Unwatched{})
	v.pilot.Steer(v.Round)
}

func (s *soak) enterAndNeverRead() *websocket.Conn {
	web := &http.Client{Transport: &http.Transport{DialContext: s.Connect}}
	socket, _, err := websocket.Dial(context.Background(), s.Link.String(), &websocket.DialOptions{HTTPClient: web})
	if err == nil {
		err = socket.Write(context.Background(), websocket.MessageBinary, room.JSON(room.KindHello, room.Hello{Version: room.Current}))
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return socket
}
