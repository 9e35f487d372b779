package render

import (
	"image"
	"iter"
	"math"

	"snake/components"
)

// Pane is an area of the screen, and the part of a board that lies in it.
type Pane struct {
	Geometry
	Area image.Rectangle
	// Player is whom it follows, or nil if it shows the whole board.
	Player *components.Player
	// Across and down: whether the board is larger than the area, and whether it also goes on past a joined edge.
	scrolls, repeats [2]bool
}

// Whole is the pane that shows all of a board.
func Whole(area image.Rectangle, size components.Size) Pane {
	return Pane{Geometry: Fit(area, size), Area: area}
}

// Around is the geometry of that repeat of the board in which a cell is nearest
// the pane's middle.
func (p Pane) Around(cell components.Position) Geometry {
	off, extent := middleOf(p.Area).Sub(p.Centre(cell)), p.Board.Size()
	var shift image.Point
	if p.repeats[0] {
		shift.X = extent.X * int(math.Round(float64(off.X)/float64(extent.X)))
	}
	if p.repeats[1] {
		shift.Y = extent.Y * int(math.Round(float64(off.Y)/float64(extent.Y)))
	}
	return p.moved(shift)
}

// Filled is the part of the pane in which the board and its border may be seen.
func (p Pane) Filled() image.Rectangle {
	filled := p.Outer
	if p.scrolls[0] {
		filled.Min.X, filled.Max.X = p.Area.Min.X, p.Area.Max.X
	}
	if p.scrolls[1] {
		filled.Min.Y, filled.Max.Y = p.Area.Min.Y, p.Area.Max.Y
	}
	return filled
}

// copies runs over the repeats of the board that are in view, each with its share of the pane.
func (p Pane) copies() iter.Seq2[Geometry, image.Rectangle] {
	return func(yield func(Geometry, image.Rectangle) bool) {
		for i := range 9 {
			across, down := i%3-1, i/3-1
			if across != 0 && !p.repeats[0] || down != 0 && !p.repeats[1] {
				continue
			}
			g, share := p.moved(image.Pt(across*p.Board.Dx(), down*p.Board.Dy())), p.Area
			if p.repeats[0] {
				share.Min.X, share.Max.X = g.Board.Min.X, g.Board.Max.X
			}
			if p.repeats[1] {
				share.Min.Y, share.Max.Y = g.Board.Min.Y, g.Board.Max.Y
			}
			if share = share.Intersect(p.Area); !share.Empty() && !yield(g, share) {
				return
			}
		}
	}
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }
