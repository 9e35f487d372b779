package shell

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/store"
	"snake/scenes/ui"
)

// counter is a screen that never changes.
type counter struct{ ticks int }

func (c *counter) Update(*ui.Frame) { c.ticks++ }

// unopened is a window that Ebitengine has not opened, so a test can set what the desktop would report.
func unopened(t *testing.T) (*window, *counter) {
	folder := store.Open(t.TempDir())
	t.Cleanup(func() { _ = folder.Close() })
	app, screen := NewApp(folder, nil, time.Now()), &counter{}
	app.Push(screen)
	return &window{app: app, signalled: t.Context(), scale: 1, frames: settledFrame, shape: firstShape(&app.Preferences, image.Pt(1366, 768))}, screen
}

func TestOnePressLeavesAFullScreenThatTheDesktopEntered(t *testing.T) {
	w, _ := unopened(t)
	desktop := func(fullscreen bool, size image.Point) {
		ebiten.SetFullscreen(fullscreen)
		ebiten.SetWindowSize(size.X, size.Y)
		w.LayoutF(float64(size.X), float64(size.Y))
		w.tick(controls.Input{}, time.Now().Add(settleTime))
	}
	desktop(false, image.Pt(900, 600))
	desktop(true, image.Pt(1366, 768))
	if w.shape.remember(nil); w.app.Settings.WindowWidth != 900 || w.app.Settings.WindowHeight != 600 {
		t.Errorf("saved %dx%d, want the size from before", w.app.Settings.WindowWidth, w.app.Settings.WindowHeight)
	}
	if w.tick(controls.Do(controls.Fullscreen), time.Now()); ebiten.IsFullscreen() || w.app.Settings.Fullscreen {
		t.Error("F11 did not leave the full screen")
	}
}

func TestAScreenLeftAloneSleepsUntilSomethingHappens(t *testing.T) {
	w, screen := unopened(t)
	canvas := ebiten.NewImage(800, 600)
	frame := func(width float64) (awake bool) {
		w.LayoutF(width, 600)
		if err := w.Update(); err != nil {
			t.Fatal(err)
		}
		w.Draw(canvas)
		return ebiten.IsVsyncEnabled()
	}
	frame(800) // a new theme is drawn twice
	if !frame(800) {
		t.Error("it slept at once")
	}
	w.lastActive, w.app.Now = time.Now().Add(-2*idleAfter), time.Now().Add(time.Hour)
	if frame(800) || screen.ticks != 2 {
		t.Errorf("left alone, it stayed awake, or ticked early: %d ticks", screen.ticks)
	}
	w.app.Now = time.Now().Add(-idleTick)
	if frame(800) || screen.ticks != 3 {
		t.Errorf("at its alarm, it woke, or did not tick: %d ticks", screen.ticks)
	}
	if !frame(700) || screen.ticks != 4 {
		t.Errorf("resized, it slept on: %d ticks", screen.ticks)
	}
}
