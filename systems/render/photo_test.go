package render

import (
	"image"
	"image/color"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/theme"
	"snake/internal/windowtest"
)

func TestMain(m *testing.M) { os.Exit(windowtest.Main(m)) }

// photo is a frame as it is drawn on the theme's background.
type photo struct {
	*image.RGBA
	Geometry
}

func photograph(t testing.TB, v *View, width, height int, f Frame) photo {
	t.Helper()
	p := photo{RGBA: image.NewRGBA(image.Rect(0, 0, width, height))}
	windowtest.Frame(t, func() {
		screen := ebiten.NewImageWithOptions(p.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
		defer screen.Deallocate()
		screen.Fill(v.theme.UI.Background)
		p.Geometry = v.Draw(screen, screen.Bounds(), f)
		screen.ReadPixels(p.Pix)
	})
	return p
}

func (p photo) at(x, y int) color.RGBA {
	centre := p.Centre(components.Position{X: x, Y: y})
	return p.RGBAAt(centre.X, centre.Y)
}

func (p photo) cell(x, y int) image.Rectangle {
	return p.Geometry.Rect(components.Position{X: x, Y: y})
}

func apart(a, b color.RGBA) int {
	gap := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B))
}

// changed is how much of an area plainly differs between two photos, in cells.
func changed(a, b photo, area image.Rectangle) float64 {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if apart(a.RGBAAt(x, y), b.RGBAAt(x, y)) > 48 {
				count++
			}
		}
	}
	return float64(count) / (a.Cell * a.Cell)
}

// still photographs a world at rest, with cells of 32 pixels or so.
func still(t testing.TB, th *theme.Theme, w *components.World) photo {
	t.Helper()
	return shoot(t, NewView(th, true), Frame{World: w, Progress: 1})
}

func shoot(t testing.TB, v *View, f Frame) photo {
	t.Helper()
	return photograph(t, v, 32*f.World.Board.Width+16, 32*f.World.Board.Height+16, f)
}

// blank is a photo of an empty board like the world's.
func blank(t testing.TB, th *theme.Theme, like *components.World) photo {
	t.Helper()
	return still(t, th, components.NewWorld(like.Board.Size, like.Beat.Interval, 0))
}
