package icons_test

import (
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/windowtest"
	"snake/scenes/icons"
	"snake/scenes/scenetest"
	"snake/scenes/ui"
)

func TestASpriteIsNotCutOffAtItsCell(t *testing.T) {
	h := scenetest.New(t)
	windowtest.Frame(t, func() {
		screen := ebiten.NewImage(ui.MinWidth, ui.MinHeight)
		defer screen.Deallocate()
		h.Frame.Run(controls.Input{}, h.Now, screen.Bounds().Size(), func(f *ui.Frame) {
			icons.Sprite(f, h.Theme, ui.Rect{X: 100, Y: 100, W: 100, H: 100}, components.SpriteRaspberry)
		})
		h.Frame.Draw(screen)
		if leaf := image.Pt(135, 98); screen.At(leaf.X, leaf.Y) == screen.At(0, 0) {
			t.Errorf("no leaf at %v, just above the cell", leaf)
		}
	})
}

func TestMain(m *testing.M) { os.Exit(windowtest.Main(m)) }
