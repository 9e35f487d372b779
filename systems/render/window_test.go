package render

import (
	"fmt"
	"image"
	"os"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// Pixels can be read only while a game runs, so with a display the tests run
// beside one, and hand it their drawing.
var frames chan func()

type testGame struct{ done chan struct{} }

func (g testGame) Update() error {
	select {
	case frame := <-frames:
		frame()
		return nil
	case <-g.done:
		return ebiten.Termination
	}
}

func (testGame) Draw(*ebiten.Image)         {}
func (testGame) Layout(int, int) (int, int) { return 16, 16 }

func TestMain(m *testing.M) {
	if runtime.GOOS != "linux" || os.Getenv("DISPLAY") == "" {
		os.Exit(m.Run())
	}
	frames = make(chan func())
	game, status := testGame{make(chan struct{})}, 0
	go func() {
		status = m.Run()
		close(game.done)
	}()
	ebiten.SetWindowSize(64, 64)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(status)
}

// inFrame runs a function in a frame of its own.
func inFrame(t testing.TB, draw func()) {
	t.Helper()
	if frames == nil {
		t.Skip("reading pixels needs an X display")
	}
	done := make(chan struct{})
	frames <- func() {
		draw()
		close(done)
	}
	<-done
}

// photo is a frame as it is drawn on the theme's background.
type photo struct {
	*image.RGBA
	Geometry
}

func photograph(t testing.TB, v *View, width, height int, f Frame) photo {
	t.Helper()
	p := photo{RGBA: image.NewRGBA(image.Rect(0, 0, width, height))}
	inFrame(t, func() {
		screen := ebiten.NewImage(width, height)
		defer screen.Deallocate()
		screen.Fill(v.theme.UI.Background)
		p.Geometry = v.Draw(screen, screen.Bounds(), f)
		screen.ReadPixels(p.Pix)
	})
	return p
}
