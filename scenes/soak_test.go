package scenes_test

import (
	"flag"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/replay"
	"snake/internal/room"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/internal/windowtest"
	"snake/scenes/online"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

var (
	soakTime = flag.Duration("soak", 0, "how long TestSoak goes on after its first laps, by the real clock")
	soakSeed = flag.Uint64("soakseed", 1, "the seed of TestSoak's input")
)

func TestMain(m *testing.M) { os.Exit(windowtest.Main(m)) }

func TestSoak(t *testing.T) {
	windowtest.Need(t)
	m := &monkey{Harness: scenetest.New(t), dice: rand.New(rand.NewPCG(*soakSeed, 0)), ticks: map[string]int{}}
	rooms := roomtest.OnLoopback(t, server.Options{}, roomtest.Playing(match.Default(modes.Multi), 1))
	var heaps []uint64
	var goroutines []int
	const leastLaps = 8
	began, opened := time.Now(), m.Now
	for lap := 0; lap < leastLaps || time.Since(began) < *soakTime; lap++ {
		m.usePhone(lap%2 == 1)
		for range 1 + *soakTime/(2*time.Minute) {
			m.wander(time.Duration(2+m.dice.IntN(25)) * time.Second)
			m.findWayOut()
		}
		if lap%3 == 0 {
			m.visit(room.Link{Server: rooms.Link.Server}, time.Second/2+*soakTime/300)
		}
		m.Store.Flush()
		heaps, goroutines = append(heaps, liveHeapMiB()), append(goroutines, runtime.NumGoroutine())
	}
	m.Close()
	m.wantIntactFiles()

	t.Logf("%v of the game's time; after each lap, the live heap in MiB: %v, and the goroutines: %v", m.Now.Sub(opened), heaps, goroutines)
	for _, scene := range slices.Sorted(maps.Keys(m.ticks)) {
		t.Logf("%8d ticks in %s", m.ticks[scene], scene)
	}
	// Caches fill at first, and are bounded.
	half, late := len(heaps)/2, len(heaps)*3/4
	if settled, last := slices.Max(heaps[:half]), slices.Min(heaps[late:]); last > settled+24 {
		t.Errorf("the heap grew from %d to %d MiB", settled, last)
	}
	if settled, last := slices.Max(goroutines[:half]), slices.Min(goroutines[late:]); last > settled+8 {
		t.Errorf("the goroutines grew from %d to %d", settled, last)
	}
}

// visit makes a room on a server, and wanders there by the real clock, which a room goes by.
func (m *monkey) visit(link room.Link, d time.Duration) {
	m.Push(online.Join(m.App, m.Rounds, link))
	for end := time.Now().Add(d); time.Now().Before(end); time.Sleep(6 * m.TickEvery) {
		m.wander(m.TickEvery)
	}
	m.Frame.Dismiss()
	m.Home()
}

func liveHeapMiB() uint64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc >> 20
}

func (m *monkey) wantIntactFiles() {
	m.T.Helper()
	err := filepath.WalkDir(m.Dir, func(path string, entry fs.DirEntry, err error) error {
		switch folder := filepath.Base(filepath.Dir(path)); {
		case err != nil || entry.IsDir():
		case filepath.Ext(path) == replay.Extension:
			var r *replay.Replay
			if r, err = replay.ReadFile(path); err == nil {
				_, err = r.Check(func(int) {})
			}
		case folder == "modes":
			err = mix.Read(path).Err
		case folder == "levels":
			_, err = level.Read(path)
		}
		return err
	})
	if err != nil {
		m.T.Error(err)
	}
	again := scenetest.NewIn(m.T, m.Dir)
	again.Store.Tables()
	if notices := again.Store.Notices(); len(notices) > 0 {
		m.T.Errorf("the next launch says %q", notices)
	}
}
