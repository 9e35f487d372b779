package render

import (
	"image"
	"image/color"

	"snake/components"
	"snake/internal/theme"
)

// tinyThing draws a thing on a tiny cell. An important one is drawn larger, so that it can be found.
func (s *stage) tinyThing(at components.Position, c color.RGBA, important bool) {
	r := s.Rect(at)
	if important {
		r = r.Inset(-1).Intersect(s.Board)
	}
	s.fill(atLeastAPixel(r), c)
}

// atLeastAPixel widens a rectangle that would be too small to draw.
func atLeastAPixel(r image.Rectangle) image.Rectangle {
	r.Max = image.Pt(max(r.Max.X, r.Min.X+1), max(r.Max.Y, r.Min.Y+1))
	return r
}

// tinySnake draws a snake on tiny cells, a rectangle for each straight stretch.
func (s *stage) tinySnake(t *track, c *snakeStyle) {
	tones := s.theme.Player(int(c.slot)).Tones
	first, last := int(t.head+0.5), min(int(t.tail+0.5), len(t.cells)-1)
	for from := first; from <= last; {
		start, to := &t.cells[from], from
		for to < last && t.cells[to+1].passable == start.passable && t.cells[to+1].at.Step(start.in) == t.cells[to].at {
			to++
		}
		alpha := c.alpha
		if start.passable {
			alpha *= 0.5
		}
		s.fill(atLeastAPixel(s.Rect(start.at)).Union(atLeastAPixel(s.Rect(t.cells[to].at))), faded(tones.Main, alpha))
		from = to + 1
	}
	s.tinyThing(t.cells[first].at, faded(theme.Mix(tones.Main, tones.Dark, 0.8), c.alpha), true)
}
