// Package windowtest runs a package's tests inside a game with a hidden window,
// since Ebitengine draws and reads pixels only while one is running.
package windowtest

import (
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// game and the tests take turns: the tests run while it waits in an Update.
type game struct {
	began  chan struct{}
	ending chan error
}

// running is nil without a display.
var running *game

// Main is the whole of a TestMain.
func Main(m *testing.M) int {
	if ebiten.Monitor() == nil {
		return m.Run()
	}
	// Mesa's software renderer can free a fence that one of its threads still holds, and crash long after.
	_ = os.Setenv("LP_NUM_THREADS", "0") // the name is valid
	running = &game{began: make(chan struct{}), ending: make(chan error)}
	status := 0
	go func() {
		<-running.began
		status = m.Run()
		running.ending <- ebiten.Termination
	}()
	ebiten.SetWindowVisible(false)
	ebiten.SetWindowSize(64, 64)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(running, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		panic(err)
	}
	return status
}

// Need skips a test if there is no display, or fails it if SNAKE_NEEDS_DISPLAY is set.
func Need(t testing.TB) {
	t.Helper()
	switch {
	case running != nil:
	case os.Getenv("SNAKE_NEEDS_DISPLAY") != "":
		t.Fatal("there is no display, and SNAKE_NEEDS_DISPLAY is set")
	default:
		t.Skip("there is no display; run under xvfb-run")
	}
}

// Frame draws, and then ends the frame, which carries the drawing out and frees it.
func Frame(t testing.TB, draw func()) {
	t.Helper()
	Need(t)
	draw()
	running.ending <- nil
	<-running.began
}

func (g *game) Update() error {
	g.began <- struct{}{}
	return <-g.ending
}

func (*game) Draw(*ebiten.Image) {}

func (*game) Layout(width, height int) (int, int) { return width, height }
