package render

import (
	"image"

	"snake/internal/sprite"
)

// tiles draws a run of a snake as a square on each cell. The squares keep to
// the grid; only the head and the tail slide.
func (s *stage) tiles(r *run, c *coat) {
	joint, body := s.picture("tile-joint", c.slot), s.picture("tile-body", c.slot)
	mark := s.picture(string(s.theme.Player(int(c.slot)).Pattern), c.slot)
	shade := func(cell *trackCell) tint {
		if cell.passable {
			return opaque.fade(0.4 * c.alpha)
		}
		return opaque.fade(c.alpha)
	}
	if from, to := r.span(); from <= to && to == r.tail {
		at, cell := r.slide(r.tail)
		s.stamp(s.picture("tile-tail", c.slot), s.pixel(at), headings[cell.out], shade(cell).fade(r.presence(r.tail)))
	}
	for i := min(r.last+1, len(r.cells)-1); i >= r.first; i-- {
		cell, distance := r.cell(i), float32(i)
		centre, out, t := centreOf(cell.at), headings[cell.out], shade(cell)
		if distance > r.head && distance-0.5 < r.tail {
			s.stamp(joint, s.pixel(centre.along(out, 0.5)), out, t)
		}
		if i <= r.last && distance > r.head && distance < r.tail {
			at := s.pixel(centre)
			s.stamp(body, at, out, t)
			if s.cell >= minPatternCell {
				s.stamp(mark, at, out, t)
			}
		}
	}
}

// slide is a point on the straight line between two cells' middles, and the cell nearer the tail.
func (r *run) slide(distance float32) (vec, *trackCell) {
	behind := -floor(-distance)
	cell := r.cell(min(int(behind), r.last+1))
	return centreOf(cell.at).along(headings[cell.out], behind-distance), cell
}

func (s *stage) tileHead(c *coat, at, heading vec, presence float32) {
	name, t := "tile-head", opaque.fade(c.alpha*presence)
	switch {
	case c.face.dazed:
		name = "tile-head-dazed"
	case c.face.mouth > 0.5:
		name = "tile-head-open"
	}
	s.stamp(s.picture(name, c.slot), at, heading, t)
	dot := s.cell / sprite.DotsPerCell
	if c.face.dazed || dot < 2 {
		return
	}
	// Each eye is two dots by two, and the pupil takes the corner nearest the gaze.
	gaze := c.face.gaze.along(heading, 0.01)
	for _, side := range [2]float32{-1, 1} {
		eye, towards := at.along(heading.clockwise(), 2*side*dot), gaze.along(heading.clockwise(), -0.01*side)
		corner := eye.add(vec{dot * sign(towards.x), dot * sign(towards.y)})
		pupil := image.Rect(int(round(eye.x)), int(round(eye.y)), int(round(corner.x)), int(round(corner.y)))
		s.fill(pupil, faded(s.role("ink").Dark, t.a))
	}
}

func sign(v float32) float32 {
	if v < 0 {
		return -1
	}
	return 1
}
