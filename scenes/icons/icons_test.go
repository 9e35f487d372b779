package icons_test

import (
	"image"
	"os"
	"testing"
	"time"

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

func TestManyNewIconsArriveOverAFewFrames(t *testing.T) {
	windowtest.Need(t)
	h, screen := scenetest.New(t), ebiten.NewImage(ui.MinWidth, ui.MinHeight)
	h.Size = screen.Bounds().Size()
	h.Wait(time.Second)
	const count = 30
	place := func(i int) ui.Rect {
		return ui.Rect{X: float64(i%6) * 100, Y: float64(i/6) * 100, W: float64(41 + i), H: 90}
	}
	var seen []int
	for range 8 {
		h.Frame.Run(controls.Input{}, h.Now, h.Size, func(f *ui.Frame) {
			for i := range count {
				icons.Sprite(f, h.Theme, place(i), components.SpriteRaspberry)
			}
		})
		if !h.Frame.Changed() {
			break
		}
		windowtest.Frame(t, func() { h.Frame.Draw(screen) })
		drawn := 0
		for i := range count {
			if r := place(i); screen.At(int(r.X+r.W/2), int(r.Y+r.H/2)) != screen.At(ui.MinWidth-1, 0) {
				drawn++
			}
		}
		seen = append(seen, drawn)
	}
	if seen[0] == 0 || seen[0] == count || seen[len(seen)-1] != count || h.Frame.Changed() {
		t.Errorf("the frames had %v icons of %d; they should come in parts, and then rest", seen, count)
	}
}
