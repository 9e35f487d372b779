package scenes_test

import (
	"flag"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/mix"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/internal/windowtest"
	"snake/scenes"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/scenes/shell"
)

var (
	soakTime = flag.Duration("soak", 2*time.Minute, "the game time that TestSoak plays")
	soakSeed = flag.Uint64("soakseed", 1, "the seed of TestSoak's input")
)

func TestMain(m *testing.M) { os.Exit(windowtest.Main(m)) }

// monkey plays the whole program with random input, and draws some of its frames.
type monkey struct {
	*scenetest.Harness
	dice    *rand.Rand
	pointer image.Point
	pads    int
	canvas  *ebiten.Image
	ticks   map[string]int // by the type of scene
}

func TestSoak(t *testing.T) {
	windowtest.Need(t)
	m := &monkey{Harness: scenetest.New(t), dice: rand.New(rand.NewPCG(*soakSeed, 0)), ticks: map[string]int{}}
	var heaps []uint64
	const laps = 8
	for range laps {
		for end := m.Now.Add(*soakTime / laps); m.Now.Before(end); {
			m.wander(time.Duration(2+m.dice.IntN(25)) * time.Second)
			m.findWayOut()
		}
		heaps = append(heaps, liveHeapMiB())
	}
	m.Close()
	m.wantIntactFiles()

	t.Logf("live heap after each lap, MiB: %v", heaps)
	for _, scene := range slices.Sorted(maps.Keys(m.ticks)) {
		t.Logf("%8d ticks in %s", m.ticks[scene], scene)
	}
	// Caches fill at first, and are bounded.
	if settled, last := slices.Max(heaps[:laps/2]), slices.Min(heaps[laps-2:]); last > settled+24 {
		t.Errorf("the heap grew from %d to %d MiB", settled, last)
	}
}

func liveHeapMiB() uint64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc >> 20
}

func (m *monkey) wander(d time.Duration) {
	for end := m.Now.Add(d); m.Now.Before(end); {
		in := m.anyInput()
		for range 1 + m.dice.IntN(12) {
			m.ticks[fmt.Sprintf("%T", m.Top())]++
			if m.Send(in); m.Done() {
				m.relaunch()
			}
			in = controls.Input{Mouse: controls.Mouse{At: m.pointer}}
		}
		if m.dice.IntN(8) == 0 {
			m.draw()
		}
	}
}

func (m *monkey) relaunch() {
	m.Close()
	seed := m.Seed
	m.Game = scenes.New(store.Open(m.Dir), nil, m.Now)
	m.Seed = seed
}

func pick[T any](dice *rand.Rand, from ...T) T { return from[dice.IntN(len(from))] }

func (m *monkey) anyInput() (in controls.Input) {
	switch roll := m.dice.IntN(100); {
	case roll < 35:
		in = controls.Press(pick(m.dice, ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowLeft))
	case roll < 45:
		in = controls.Press(ebiten.KeyEnter)
	case roll < 60:
		in = controls.Press(ebiten.Key(m.dice.IntN(int(ebiten.KeyMax))), ebiten.KeyA+ebiten.Key(m.dice.IntN(26)))
		in.Control, in.Shift, in.Alt = m.dice.IntN(6) == 0, m.dice.IntN(6) == 0, m.dice.IntN(20) == 0
	case roll < 63:
		in.Text = []rune(pick(m.dice, "a", "Zed 9", "蛇", "../..", "%s\x1b[2J", strings.Repeat("w", 50)))
	case roll < 85:
		in = m.anyMouse()
	case roll < 95:
		in = controls.PressPad(ebiten.GamepadID(m.dice.IntN(m.pads+1)), 1<<m.dice.IntN(12))
	case roll < 96:
		in.Unplugged, m.pads = []controls.Device{controls.Gamepad(ebiten.GamepadID(m.pads))}, m.dice.IntN(4)
	case roll < 98:
		in.FocusLost, in.FocusGained = roll == 96, roll == 97
	default:
		m.Size = image.Pt(shell.MinWindow.X+m.dice.IntN(800), shell.MinWindow.Y+m.dice.IntN(400))
	}
	in.Mouse.At = m.pointer
	return in
}

// anyMouse aims at some text half of the time, which is where things happen.
func (m *monkey) anyMouse() controls.Input {
	m.pointer = image.Pt(m.dice.IntN(m.Size.X), m.dice.IntN(m.Size.Y))
	if labels := m.Frame.Labels(); len(labels) > 0 && m.dice.IntN(2) == 0 {
		m.pointer = pick(m.dice, labels...).Area.Min.Add(image.Pt(2, 2))
	}
	click := controls.MouseButton{Pressed: true, Released: true}
	mouse := pick(m.dice,
		controls.Mouse{Left: click}, controls.Mouse{Left: click}, controls.Mouse{Left: click}, controls.Mouse{Right: click},
		controls.Mouse{Left: controls.MouseButton{Pressed: true, Held: true}}, controls.Mouse{Left: controls.MouseButton{Held: true}},
		controls.Mouse{Wheel: float64(m.dice.IntN(7) - 3)},
	)
	mouse.Moved = true
	return controls.Input{Mouse: mouse}
}

func (m *monkey) draw() {
	if m.canvas == nil {
		m.canvas = ebiten.NewImage(shell.MinWindow.X+800, shell.MinWindow.Y+400)
	}
	windowtest.Frame(m.T, func() { m.Frame.Draw(m.canvas) })
}

// findWayOut goes back to the menu as a lost player would: by Esc, by
// declining to save, and from a pause by the row above Quit.
func (m *monkey) findWayOut() {
	m.T.Helper()
	for range 30 {
		if m.Depth() == 1 && !m.Frame.Modal() {
			m.Press(ebiten.KeyHome)
			return
		}
		m.Press(ebiten.KeyEscape)
		if m.Frame.Modal() {
			m.Press(ebiten.KeyArrowDown, ebiten.KeyEnter)
		} else if m.Shows(lang.T("Paused")) && m.Shows(lang.T("Quit")) {
			m.Press(ebiten.KeyEnd, ebiten.KeyArrowUp, ebiten.KeyEnter)
		}
		m.Wait(play.ResultDelay)
	}
	m.T.Fatalf("no way out of %T: %s", m.Top(), m.Text())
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
