package render

import "snake/internal/sprite"

// tiles draws a run of a snake as a square on each cell. The squares keep to
// the grid; only the head and the tail slide.
func (s *stage) tiles(r *run, c *snakeStyle) {
	joint, body := s.picture("tile-joint", c.slot), s.picture("tile-body", c.slot)
	neckMark, bodyMark := s.marks(c)
	shade := func(cell *trackCell) tint {
		if cell.passable {
			return opaque.fade(0.45 * c.alpha * r.opacity(cell))
		}
		return opaque.fade(c.alpha)
	}
	if from, to := r.span(); from <= to && to == r.tail {
		at, cell := r.slide(r.tail)
		s.stamp(s.picture("tile-tail", c.slot), s.pixel(at), headings[cell.out], shade(cell).fade(r.visibility(r.tail)))
	}
	for i := min(r.last+1, len(r.cells)-1); i >= r.first; i-- {
		cell, distance := r.cell(i), float32(i)
		centre, out, t := centreOf(cell.at).add(r.slipAt(distance)), headings[cell.out], shade(cell)
		if distance > r.head && distance-0.5 < r.tail {
			s.stamp(joint, s.pixel(centre.along(out, 0.5)), out, t)
		}
		if i <= r.last && distance > r.head && distance < r.tail {
			at := s.pixel(centre)
			s.stamp(body, at, out, t)
			mark := bodyMark
			if distance < r.head+1.5 {
				mark = neckMark
			}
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
	return centreOf(cell.at).along(headings[cell.out], behind-distance).add(r.slipAt(distance)), cell
}

func (s *stage) tileHead(c *snakeStyle, centre, heading vec, visibility float32) {
	head, eyes, t := "tile-head", "tile-eyes", opaque.fade(c.alpha*visibility)
	if c.face.mouth > 0.5 {
		head = "tile-head-open"
	}
	if c.face.dazed {
		eyes = "tile-eyes-dazed"
	}
	gaze := c.face.gaze.times(0.8).rounded()
	s.stamp(s.picture(head, c.slot), s.pixel(centre), heading, t)
	s.stamp(s.picture(eyes, c.slot), s.pixel(centre.along(gaze, 1.0/sprite.DotsPerCell)), heading, t)
}
