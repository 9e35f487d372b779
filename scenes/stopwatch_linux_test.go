package scenes_test

import (
	"image"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"snake/internal/controls"
	"snake/internal/sprite"
	"snake/internal/windowtest"
	"snake/scenes"
	"snake/scenes/scenetest"
	"snake/scenes/shell"
)

// threadTime is the CPU time that some work takes of its own thread. It leaves out software OpenGL and other programs.
func threadTime(work func()) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var began, ended unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &began) // Linux always has this clock
	work()
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &ended)
	return time.Duration(ended.Nano() - began.Nano())
}

// stopwatch times the Go side of whole frames at 1366x768: input, rules, bots, layout and drawing.
type stopwatch struct {
	*scenetest.Harness
	screen *ebiten.Image
	frames []time.Duration
}

func newStopwatch(b *testing.B, dir string) *stopwatch {
	windowtest.Need(b)
	s := &stopwatch{Harness: scenetest.NewIn(b, dir), screen: ebiten.NewImage(1366, 768)}
	s.Size = image.Pt(1366, 768)
	b.Cleanup(s.screen.Deallocate)
	s.time(controls.Input{}) // start-up is timed from outside
	s.frames = nil
	return s
}

// settle lets the menu finish what it does in the program's first second.
func (s *stopwatch) settle() {
	sprite.LoadAll()
	s.Wait(time.Second)
	for range 10 {
		s.time(controls.Input{})
	}
	s.frames = nil
}

func (s *stopwatch) time(in controls.Input) {
	windowtest.Frame(s.T, func() {
		s.frames = append(s.frames, threadTime(func() {
			if s.Send(in); s.Frame.Changed() {
				s.Frame.Draw(s.screen)
			}
		}))
	})
}

// openingFrames are the one that makes a screen and the one that first draws it.
const openingFrames = 2

func (s *stopwatch) open(screen func(*scenes.Game) shell.Scene) {
	s.frames = append(s.frames, threadTime(func() { s.Push(screen(s.Game)) }))
	s.time(controls.Input{})
}

func (s *stopwatch) report(b *testing.B) {
	ms := func(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
	rest := slices.Sorted(slices.Values(s.frames[openingFrames:]))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ms(slices.Max(s.frames[:openingFrames])), "open-ms")
	b.ReportMetric(ms(rest[len(rest)/2]), "median-ms")
	b.ReportMetric(ms(rest[len(rest)*99/100]), "p99-ms")
	b.ReportMetric(ms(rest[len(rest)-1]), "worst-ms")
}
