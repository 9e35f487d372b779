package icons_test

import (
	"image"
	"os"
	"slices"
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

const manyIcons = 30

// iconsInEachFrame shows icons of new sizes, and counts those that each frame has until the screen rests.
func iconsInEachFrame(t *testing.T, smallest int, tick time.Duration) (counts []int) {
	windowtest.Need(t)
	var f ui.Frame
	h, screen := scenetest.New(t), ebiten.NewImage(ui.MinWidth, ui.MinHeight)
	defer screen.Deallocate()
	f.Colors = h.Frame.Colors
	place := func(i int) ui.Rect {
		return ui.Rect{X: float64(i%6) * 100, Y: float64(i/6) * 100, W: float64(smallest + i), H: 90}
	}
	for frame := range 10 {
		f.Run(controls.Input{}, h.Now.Add(time.Duration(frame)*tick), screen.Bounds().Size(), func(f *ui.Frame) {
			for i := range manyIcons {
				icons.Sprite(f, h.Theme, place(i), components.SpriteRaspberry)
			}
		})
		if !f.Changed() {
			break
		}
		pixels := image.NewRGBA(screen.Bounds())
		windowtest.Frame(t, func() {
			f.Draw(screen)
			screen.ReadPixels(pixels.Pix)
		})
		drawn := 0
		for i := range manyIcons {
			if r := place(i); pixels.RGBAAt(int(r.X+r.W/2), int(r.Y+r.H/2)) != f.Colors.Background {
				drawn++
			}
		}
		counts = append(counts, drawn)
	}
	return counts
}

func TestManyNewIconsArriveOverAFewFrames(t *testing.T) {
	if counts := iconsInEachFrame(t, 20, time.Second/60); len(counts) < 3 || len(counts) > 5 || !slices.IsSorted(counts) || counts[len(counts)-1] != manyIcons {
		t.Errorf("the frames had %v icons", counts)
	}
}

func TestOnASlowMachineTheSecondFrameHasAllIcons(t *testing.T) {
	if counts := iconsInEachFrame(t, 50, time.Second/4); len(counts) != 2 || counts[1] != manyIcons {
		t.Errorf("the frames had %v icons", counts)
	}
}
