package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/sprite"
)

// circle draws a disc or a ring, in cells.
func (s *stage) circle(centre vec, radius float32, filled bool, c color.RGBA) {
	switch {
	case !(radius > 0):
		return
	case s.dotted:
		s.dottedCircle(centre, radius, filled, c)
		return
	}
	half := s.strokePixels() / 2
	inner, outer := radius*s.cell-half, radius*s.cell+half
	if filled {
		inner, outer = -1, max(radius*s.cell, half)
	}
	at, pieces := s.pixel(centre), int(min(12+outer/2, 128))
	s.strip(pieces, tintOf(c), func(i int) (origin, across vec) { return at, facing(float32(i) / float32(pieces)) },
		[4]float32{max(inner-0.5, 0), max(inner+0.5, 0), outer - 0.5, outer + 0.5})
}

// line draws a straight line, in cells.
func (s *stage) line(from, to vec, c color.RGBA) {
	if s.dotted {
		s.dottedLine(from, to, c)
		return
	}
	ends, half := [2]vec{s.pixel(from), s.pixel(to)}, s.strokePixels()/2
	side := to.sub(from).unit().clockwise()
	s.strip(1, tintOf(c), func(i int) (origin, across vec) { return ends[i], side },
		[4]float32{-half - 0.5, -half + 0.5, half - 0.5, half + 0.5})
}

func (s *stage) strokePixels() float32 { return max(strokeWidth*s.cell, 1.5) }

// strip joins cross-sections into a band with smooth edges. Each has a vertex
// at four offsets from its origin: the band is solid between the middle two.
func (s *stage) strip(pieces int, t tint, section func(i int) (origin, across vec), offsets [4]float32) {
	s.use(s.solid.page, ebiten.FilterNearest)
	vertices, first := s.extend(4 * (pieces + 1))
	for i := range pieces + 1 {
		origin, across := section(i)
		for j, shade := range [4]tint{{}, t, t, {}} {
			setVertex(&vertices[4*i+j], origin.along(across, offsets[j]), s.solid.src.add(vec{2, 2}), shade)
		}
	}
	for i := range uint32(pieces) {
		for j := range uint32(3) {
			a := first + 4*i + j
			s.indices = append(s.indices, a, a+1, a+4, a+1, a+5, a+4)
		}
	}
}

// dotsPerCell is the theme's, or fewer where a dot would be smaller than a pixel.
func (s *stage) dotsPerCell() float32 { return min(sprite.DotsPerCell, s.cell) }

// dotAt turns a point in cells into one in dots.
func (s *stage) dotAt(at vec, whole func(float32) float32) image.Point {
	at = at.times(s.dotsPerCell())
	return image.Pt(int(whole(at.x)), int(whole(at.y)))
}

// fillDots paints a rectangle that is given in dots.
func (s *stage) fillDots(dots image.Rectangle, c color.RGBA) {
	edge := func(dot int) int {
		if s.cell < sprite.DotsPerCell {
			return dot
		}
		dot, cell := max(dot, 0), int(s.cell)
		return dot/sprite.DotsPerCell*cell + sprite.DotEdge(dot%sprite.DotsPerCell, cell)
	}
	s.fill(image.Rect(edge(dots.Min.X), edge(dots.Min.Y), edge(dots.Max.X), edge(dots.Max.Y)).Add(s.Board.Min), c)
}

func (s *stage) dottedCircle(centre vec, radius float32, filled bool, c color.RGBA) {
	at, outer := s.dotAt(centre, round), max(radius*s.dotsPerCell(), 1)
	if !filled {
		outer += 0.5
	}
	// reach is half the width, in dots, of a circle's row.
	reach := func(radius float32, row int) int {
		y := float32(row-at.Y) + 0.5
		return int(math.Sqrt(float64(max(radius*radius-y*y, 0))) + 0.5)
	}
	rows := int(float32(s.Size.Height)*s.dotsPerCell()) + 1
	for row := max(at.Y-int(outer)-1, 0); row <= min(at.Y+int(outer), rows); row++ {
		out, in := reach(outer, row), reach(outer-1, row)
		if filled {
			in = 0
		}
		if out > in {
			s.fillDots(image.Rect(at.X-out, row, at.X-in, row+1), c)
			s.fillDots(image.Rect(at.X+in, row, at.X+out, row+1), c)
		}
	}
}

func (s *stage) dottedLine(from, to vec, c color.RGBA) {
	first := s.dotAt(from, floor)
	way := s.dotAt(to, floor).Sub(first)
	steps := max(way.X, -way.X, way.Y, -way.Y, 1)
	for i := range steps + 1 {
		dot := first.Add(vec{float32(way.X), float32(way.Y)}.times(float32(i) / float32(steps)).point())
		s.fillDots(image.Rectangle{Min: dot, Max: dot.Add(image.Pt(1, 1))}, c)
	}
}
