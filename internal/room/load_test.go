package room_test

import (
	"context"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"

	"snake/components"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/server"
	"snake/systems/modes"
)

var (
	loaded    = flag.String("server", "", "the link that a `snake serve` on this machine printed, for BenchmarkLoad")
	vanish    = flag.Bool("vanish", false, "BenchmarkLoad's clients leave with no goodbye, so that bots take their seats")
	loadRooms = flag.Int("rooms", 150, "how many rooms BenchmarkLoad fills")
)

// BenchmarkLoad fills a server with rooms of eight that play Multiplayer, and reads its lateness from its health URL.
// The clients keep no world, so that one core can run them all. They ping and turn as often as bots do, and at the end all leave at once.
func BenchmarkLoad(b *testing.B) {
	link, err := room.ParseLink(*loaded)
	if err != nil {
		b.Skip("it needs -server")
	}
	const people = 8
	for b.Loop() {
		ctx, stop := context.WithTimeout(context.Background(), *playTime)
		sideBySide(*loadRooms, *loadRooms, func(i int) {
			time.Sleep(time.Duration(i) * 37 * time.Millisecond)
			own := room.Link{Server: link.Server, Code: room.NewCode()}
			sockets := make([]*websocket.Conn, people)
			for slot := range sockets {
				if sockets[slot] = enter(ctx, b, own, slot == 0); sockets[slot] == nil {
					return
				}
			}
			plan := room.PlanOf(lobby.Plan{Setup: match.Default(modes.Multi), Wins: 1})
			_ = sockets[0].Write(ctx, websocket.MessageBinary, append(room.JSON(room.KindPlan, plan), room.JSON(room.KindOrder, room.Order{Start: true})...))
			sideBySide(people, people, func(slot int) { turnAtRandom(ctx, sockets[slot], slot) })
		})
		stop()
	}
	time.Sleep(3 * time.Second)
	health := healthOf(b, link)
	b.ReportMetric(float64(health.Steps), "steps")
	b.ReportMetric(float64(health.LateSteps), "late-steps")
	b.ReportMetric(health.WorstLateMS, "worst-ms")
}

func healthOf(tb testing.TB, link room.Link) (health server.Health) {
	answer, err := http.Get(link.Server + "/health")
	if err != nil {
		tb.Fatal(err)
	}
	defer answer.Body.Close()
	if err := json.NewDecoder(answer.Body).Decode(&health); err != nil {
		tb.Fatal(err)
	}
	return health
}

func enter(ctx context.Context, b *testing.B, link room.Link, creates bool) *websocket.Conn {
	socket, _, err := websocket.Dial(ctx, link.String(), nil)
	if err == nil {
		err = socket.Write(ctx, websocket.MessageBinary, room.JSON(room.KindHello, room.Hello{Version: room.Current, People: []lobby.Person{{}}, Create: creates}))
	}
	if err == nil {
		_, _, err = socket.Read(ctx)
	}
	if err != nil {
		b.Error(err)
		return nil
	}
	return socket
}

// turnAtRandom makes three turns a second, each at a moment of its own.
func turnAtRandom(ctx context.Context, socket *websocket.Conn, slot int) {
	steps := make(chan int, 1)
	go func() {
		buffer := make([]byte, 64<<10)
		for step := -1; ; {
			_, from, err := socket.Reader(context.Background())
			if err != nil {
				return
			}
			size := 0
			for n := 0; err == nil; size += n {
				n, err = from.Read(buffer[size:])
			}
			for message := range room.Messages(buffer[:size]) {
				if message.Kind != room.KindSteps {
					continue
				}
				if step++; len(steps) == 0 && rand.IntN(8) < 3 {
					steps <- step
				}
			}
		}
	}()
	defer func() { _ = socket.CloseNow() }()
	time.Sleep(rand.N(250 * time.Millisecond))
	pings := time.NewTicker(250 * time.Millisecond)
	defer pings.Stop()
	var turnDue <-chan time.Time
	for step := 0; ; {
		message := room.Ping{Latency: usualRoundTrip}.Encode()
		select {
		case step = <-steps:
			turnDue = time.After(rand.N(125 * time.Millisecond))
			continue
		case <-turnDue:
			message = room.Steer{Step: step + 2, Slot: slot, Commands: []components.Command{turn(slot, components.Direction(rand.IntN(4)))}}.Encode(room.KindSteer)
		case <-pings.C:
		case <-ctx.Done():
			if !*vanish {
				_ = socket.Write(context.Background(), websocket.MessageBinary, room.JSON(room.KindGoodbye, room.Left))
			}
			return
		}
		_ = socket.Write(context.Background(), websocket.MessageBinary, message) // a lost line shows as too few steps
	}
}
