package render

import (
	"slices"

	"snake/components"
)

// track is the way that a snake lies, and how far along it the snake has slid.
// Distances run back from the head's cell, and the middle of cell i is at i.
type track struct {
	cells      []trackCell
	head, tail float32
	bulges     []bulge
	slip       vec // how far the head is drawn from its place; see View.Correct
}

// trackCell is the way through one cell: straight on, or a quarter circle.
type trackCell struct {
	at       components.Position
	in, out  components.Direction
	passable bool
	// straight is how much of a corner is still to be bent. A head that stops
	// in a cell has yet to turn there, so the corner forms as it leaves.
	straight float32
}

// follow lays the track of a living snake.
func (t *track) follow(w *components.World, snake *components.Snake, progress float32) {
	t.followFront(w, snake, progress, snake.Body.Len())
}

// followFront is follow for the head and no more than so many segments.
func (t *track) followFront(w *components.World, snake *components.Snake, progress float32, segments int) {
	body := snake.Body
	segments = min(segments, body.Len())
	t.clear()
	t.add(components.Pose{At: snake.Head.Position(), Heading: body.Entered}, !snake.Head.Is(components.IsSolid))
	for i := range segments {
		segment := body.Segment(i)
		t.add(segment.Pose(), !segment.Is(components.IsSolid))
	}
	t.tail = float32(segments)
	if !body.Moved {
		return
	}
	if segments == body.Len() {
		t.addVacated(w, snake)
		t.tail += float32(len(t.cells)-1-segments) * (1 - progress)
	}
	if moves := min(max(body.Moves, 1), len(t.cells)-1); moves > 0 {
		t.head = float32(moves) * (1 - progress)
		t.cells[moves].straight = 1 - easeOut(2*float32(moves)*progress)
	}
}

// addVacated adds the cells that the tail left in this step, the last one first.
func (t *track) addVacated(w *components.World, snake *components.Snake) {
	add := func(left components.Pose) {
		// A twist may have laid the snake anew, and then the cell it left is not behind it.
		if last := t.cells[len(t.cells)-1]; leadsTo(w.Board, left.At, last) {
			t.add(left, last.passable)
		}
	}
	if !snake.Body.Grew {
		add(snake.Body.Vacated)
	}
	if snake.Body.Moves > 1 {
		for _, left := range slices.Backward(snake.Body.VacatedEarlier) {
			add(left)
		}
	}
}

func leadsTo(board *components.Board, from components.Position, to trackCell) bool {
	return board.Distance(from, to.at) > 1 || board.Neighbour(from, to.in) == to.at
}

// followWreck lays the track of a dead snake, so far into the move that killed it.
// A fast snake may still have a share of its earlier moves to go.
func (t *track) followWreck(wreck *components.Wreck, toGo, lunge float32) {
	t.clear()
	heading := wreck.Heading
	if first := wreck.Cells[0]; heading == first.Heading.Opposite() {
		heading = first.Heading
	}
	t.add(components.Pose{At: wreck.Cells[0].At.Step(heading), Heading: heading}, false)
	for _, pose := range wreck.Cells {
		t.add(pose, false)
	}
	t.head, t.tail = 1-lunge, float32(len(wreck.Cells))
	t.cells[1].straight = 1 - easeOut(2*lunge)
	if toGo > 0 {
		for _, left := range slices.Backward(wreck.VacatedEarlier) {
			t.add(left, false)
		}
		t.tail += toGo * float32(len(wreck.VacatedEarlier))
		t.head = min(1+toGo*float32(wreck.EarlierMoves), t.tail)
	}
}

func (t *track) clear() { *t = track{cells: t.cells[:0], bulges: t.bulges[:0]} }

func (t *track) add(pose components.Pose, passable bool) {
	cell := trackCell{at: pose.At, in: pose.Heading, out: pose.Heading, passable: passable}
	if n := len(t.cells); n > 0 && t.cells[n-1].in != pose.Heading.Opposite() {
		cell.out = t.cells[n-1].in
	}
	t.cells = append(t.cells, cell)
}

// opacity is less for a hole in a solid snake than for a snake that can be
// crossed anywhere, which must still be easy to follow.
func (t *track) opacity(c *trackCell) float32 {
	if c.passable && !t.cells[0].passable {
		return 0.45
	}
	return 1
}

// pose is the point and the heading at a share of the way through the cell.
func (c *trackCell) pose(share float32) (at, heading vec) {
	centre, in := centreOf(c.at), headings[c.in]
	ahead := centre.along(in, share-0.5)
	if c.in == c.out {
		return ahead, in
	}
	out, sin, cos := headings[c.out], quarterSine(share), quarterSine(1-share)
	at, heading = centre.along(in, (sin-1)/2).along(out, (1-cos)/2), in.times(cos).along(out, sin)
	if c.straight > 0 {
		return at.towards(ahead, c.straight), heading.towards(in, c.straight).unit()
	}
	return at, heading
}
