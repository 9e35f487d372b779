package render

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"snake/components"
	"snake/internal/proptest"
)

func TestFit(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		side, pixels := rapid.IntRange(4, 512), rapid.IntRange(200, 2560)
		size := components.Size{Width: side.Draw(t, "columns"), Height: side.Draw(t, "rows")}
		area := image.Rect(0, 0, pixels.Draw(t, "width"), pixels.Draw(t, "height")).Add(image.Pt(30, 70))
		g := Fit(area, size)

		if !g.Outer.In(area) || g.Board.Empty() {
			t.Fatalf("%v is not within %v", g.Outer, area)
		}
		if off := g.Board.Min.Sub(area.Min).Sub(area.Max.Sub(g.Board.Max)); off.X*off.X > 1 || off.Y*off.Y > 1 {
			t.Fatalf("off centre by %v", off)
		}
		if spare := area.Size().Sub(g.Outer.Size()); spare.X >= size.Width && spare.Y >= size.Height {
			t.Fatalf("cells of %v could be larger", g.Cell)
		}
		if g.Cell >= tinyCell && g.Cell != math.Floor(g.Cell) {
			t.Fatalf("cells of %v are not sharp", g.Cell)
		}
		pixel := g.Board.Min.Add(image.Pt(rapid.IntRange(0, g.Board.Dx()-1).Draw(t, "x"), rapid.IntRange(0, g.Board.Dy()-1).Draw(t, "y")))
		if cell, ok := g.CellAt(pixel); !ok || !size.Contains(cell) || !pixel.In(g.Rect(cell)) {
			t.Fatalf("%v is in cell %v, which is %v", pixel, cell, g.Rect(cell))
		}
		if _, ok := g.CellAt(g.Board.Max); ok {
			t.Fatal("the border counts as a cell")
		}
	})
}
