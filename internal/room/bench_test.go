package room_test

import (
	"flag"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"snake/internal/room/roomtest"
	"snake/internal/room/server"
)

// These run in real time over sockets on loopback, with the line's faults added by roomtest.Line. Use -benchtime 1x.

var playTime = flag.Duration("play", time.Minute, "how long the benchmarks' rounds last")

// sideBySide runs jobs, so many at a time.
func sideBySide(jobs, atOnce int, job func(i int)) {
	var running sync.WaitGroup
	var next atomic.Int64
	for range atOnce {
		running.Go(func() {
			for i := int(next.Add(1)) - 1; i < jobs; i = int(next.Add(1)) - 1 {
				job(i)
			}
		})
	}
	running.Wait()
}

func BenchmarkEveryGame(b *testing.B) {
	games := slices.Collect(maps.Values(everyGame()))
	var strays, clients atomic.Int64
	for b.Loop() {
		sideBySide(len(games), 20, func(i int) {
			played := playRough(b, roomtest.OnLoopback, games[i], *playTime/4)
			strays.Add(int64(played.strays()))
			clients.Add(int64(len(played.guests)))
			played.Stop()
		})
	}
	b.ReportMetric(float64(strays.Load()), "strays")
	b.ReportMetric(float64(clients.Load()), "clients")
}

func BenchmarkFeel(b *testing.B) {
	const seeds, header = 4, 52 // bytes of IP and TCP
	for name, c := range map[string]struct {
		gather time.Duration
		loss   float64
	}{"clean": {}, "full": {gather: server.MaxGather}, "lossy": {loss: 0.01}} {
		b.Run(name, func(b *testing.B) {
			var all feel
			var adding sync.Mutex
			for b.Loop() {
				sideBySide(seeds, seeds, func(i int) {
					f := measureFeel(b, roomtest.OnLoopback, c.gather, 8, c.loss, uint64(100+i), *playTime)
					adding.Lock()
					defer adding.Unlock()
					all.add(f)
				})
			}
			b.ReportMetric(100*float64(all.late)/float64(all.turns), "%late")
			b.ReportMetric(100*float64(all.wrongHeads)/float64(all.heads), "%wrong-heads")
			b.ReportMetric(float64(all.deaths), "deaths")
			b.ReportMetric(float64(all.localDeaths), "local-deaths")
			b.ReportMetric(float64(all.up.Bytes)/all.seconds, "up-B/s")
			b.ReportMetric(float64(all.down.Bytes)/all.seconds, "down-B/s")
			b.ReportMetric(float64(all.down.Bytes+header*all.down.Packets)/all.seconds, "down-B/s-with-headers")
		})
	}
}

func BenchmarkReturn(b *testing.B) {
	took := make([]time.Duration, len(cuts))
	for b.Loop() {
		sideBySide(len(cuts), len(cuts), func(i int) { took[i] = timeToReturn(b, roomtest.OnLoopback, cuts[i]) })
	}
	b.ReportMetric(float64(slices.Max(took).Milliseconds()), "worst-ms")
}
