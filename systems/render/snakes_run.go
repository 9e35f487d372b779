package render

import "snake/components"

// run is a stretch of a track whose cells touch. A joined edge or a warp breaks
// a track into runs, and each carries on for one cell past the break, so that
// the snake slides out of one and into the next with no seam.
type run struct {
	*track
	first, last   int
	before, after trackCell // past the break at the head's end, and at the tail's
	// Past a joined edge the board's own edge hides the snake. Into a warp it fades.
	fadesBefore, fadesAfter bool
}

// runs calls draw for each run, from the tail to the head, which ends up on top.
func (t *track) runs(size components.Size, draw func(run)) {
	last := len(t.cells) - 1
	for first := last; first >= 0; first-- {
		cell := &t.cells[first]
		if first > 0 && cell.at.Step(t.cells[first-1].in) == t.cells[first-1].at {
			continue
		}
		r := run{track: t, first: first, last: last}
		if first > 0 {
			r.before, r.fadesBefore = beyond(size, t.cells[first-1], cell.at.Step(cell.out), cell.out)
		}
		if end := t.cells[last]; last+1 < len(t.cells) {
			r.after, r.fadesAfter = beyond(size, t.cells[last+1], end.at.Step(end.in.Opposite()), end.in)
		}
		draw(r)
		last = first - 1
	}
}

// beyond moves the cell on the far side of a break up against the near side.
func beyond(size components.Size, far trackCell, at components.Position, heading components.Direction) (cell trackCell, fades bool) {
	if far.at = at; size.Contains(at) {
		far.in, far.out = heading, heading
	}
	return far, size.Contains(at)
}

// span is the part of the track that the run shows. It is empty if from is past to.
func (r *run) span() (from, to float32) {
	return max(r.head, float32(r.first)-1.49), min(r.tail, float32(r.last)+1.49)
}

// showsHead reports whether the head is in the run, or is sliding into or out of it.
func (r *run) showsHead() bool {
	from, to := r.span()
	return from == r.head && from <= to && r.head <= float32(r.last+1)
}

func (r *run) cell(i int) *trackCell {
	switch {
	case i < r.first:
		return &r.before
	case i > r.last:
		return &r.after
	}
	return &r.cells[i]
}

// pose is the point and the heading at a distance along the track.
func (r *run) pose(distance float32) (at, heading vec) {
	i := int(distance + 0.5)
	at, heading = r.cell(i).pose(float32(i) + 0.5 - distance)
	return at.add(r.slipAt(distance)), heading
}

// visibility falls from 1 to 0 as the track goes into a warp.
func (r *run) visibility(distance float32) float32 {
	const depth = 0.5
	switch past := float32(r.first) - 0.5 - distance; {
	case r.fadesBefore && past > 0:
		return clamp(1 - past/depth)
	case r.fadesAfter:
		return clamp(1 - (distance-float32(r.last)-0.5)/depth)
	}
	return 1
}
