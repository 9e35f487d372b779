package render

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/theme"
	"snake/internal/windowtest"
)

func TestNothingIsDrawnOutsideTheArea(t *testing.T) {
	view, w := afterABite(t, false)
	w.Emit(components.Event{Kind: components.Exploded})
	view.Observe(w)
	area, got := image.Rect(40, 30, 160, 130), image.NewRGBA(image.Rect(0, 0, 200, 160))
	windowtest.Frame(t, func() {
		screen := ebiten.NewImage(200, 160)
		view.Draw(screen, area, Frame{World: w, Progress: 1})
		view.Draw(screen, area, Frame{World: w, Progress: 1, Time: time.Second / 4})
		screen.ReadPixels(got.Pix)
	})
	for i := range len(got.Pix) / 4 {
		if at := image.Pt(i%200, i/200); got.Pix[4*i+3] != 0 && !at.In(area) {
			t.Fatalf("drew on %v", at)
		}
	}
}

func TestSegmentsCostNoAllocation(t *testing.T) {
	w, screen := coiled(components.Size{Width: 128, Height: 96}, 1, 10000, 16), ebiten.NewImage(1366, 768)
	for _, th := range theme.All()[:3] {
		view, allocations := NewView(th, false), 0.0
		windowtest.Frame(t, func() {
			// Ebitengine allocates a little for each draw call. A corner of the screen spares it the painting.
			corner := screen.SubImage(image.Rect(0, 0, 8, 8)).(*ebiten.Image)
			allocations = testing.AllocsPerRun(3, func() { view.Draw(corner, screen.Bounds(), Frame{World: w, Progress: 0.5}) })
		})
		if allocations > 100 {
			t.Errorf("%s: %v allocations for 10,000 segments", th.ID, allocations)
		}
	}
}

func TestResizingKeepsTheAtlasSmall(t *testing.T) {
	view, w := afterABite(t, false)
	screen := ebiten.NewImage(8, 8)
	for side := 600; side < 1400; side += 16 {
		windowtest.Frame(t, func() { view.Draw(screen, image.Rect(0, 0, side, side), Frame{World: w}) })
		if pages := sharedStage.atlas.pages; pages > maxPages+2 {
			t.Fatalf("%d pages", pages)
		}
	}
}
