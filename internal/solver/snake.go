package solver

import "slices"

// snake is the solver's model of its own body. It stores the step at which the
// head entered each cell and room, so a move costs the same at any length.
//
// A body lies on a tour of the whole board exactly when it keeps to the lanes
// and never enters a room that it is already in, except back by the way it
// last left. Its blocks then form a tree that can be grown to span the board,
// and the lanes round a spanning tree are a tour. That tour's next cell is
// always an allowed move, even if the snake grows.
type snake struct {
	*grid
	lanes []fork
	rule  TailRule

	head    cell
	length  int // growth owed included
	now     int
	entered []int
	visits  []visit
}

// A visit is the head's latest stay in a room.
type visit struct {
	cell cell
	step int
}

func newSnake(g *grid, rule TailRule) *snake {
	return &snake{
		grid:    g,
		rule:    rule,
		entered: make([]int, len(g.places)),
		visits:  make([]visit, g.rim()+1),
	}
}

// setBody replaces the body, given head first, and reports whether it lies on a
// tour of these lanes.
func (s *snake) setBody(lanes []fork, body []Point, length int) bool {
	s.lanes, s.length = lanes, length
	s.now += length + 1 // so that every earlier record is too old to count
	for i, p := range slices.Backward(body) {
		c := s.cellAt(p)
		if c == nowhere || i < len(body)-1 && !s.mayEnter(c) {
			return false
		}
		s.advance(c, false)
	}
	return true
}

// exits are the lanes' two ways on from the head.
func (s *snake) exits() [2]exit { return s.lanes[s.head].exits }

// allows reports whether the body still lies on a tour after the head has taken
// one of its exits.
func (s *snake) allows(e exit, grows bool) bool {
	if e.to == nowhere || !s.clear(e.to, s.now+1) {
		return false
	}
	f, last := &s.lanes[s.head], s.visits[e.room]
	return f.onBorder() || f.retraces(last) || s.heldFor(last, s.now+1, grows) <= 0
}

func (s *snake) mayEnter(c cell) bool {
	for _, e := range s.exits() {
		if e.to == c {
			return s.allows(e, false)
		}
	}
	return false
}

func (s *snake) covers(c cell) bool { return s.entered[c]+s.length > s.now }

// clear reports whether the tail lets the head enter a cell in the given step.
func (s *snake) clear(c cell, step int) bool {
	left := s.entered[c] + s.length
	return left < step || left == step && s.rule == FollowTail
}

// heldFor counts the steps for which a visit still holds its room after the
// given step, in which the snake may grow.
func (s *snake) heldFor(v visit, step int, grows bool) int {
	if grows {
		step--
	}
	return v.step + s.length - step
}

func (s *snake) advance(to cell, grows bool) {
	if grows {
		s.length++
	}
	s.head = to
	s.now++
	s.entered[to] = s.now
	s.visits[s.places[to].block] = visit{to, s.now}
	s.visits[s.places[to].crossing] = visit{to, s.now}
}

// An undoEntry holds what one move overwrote.
type undoEntry struct {
	head            cell
	length, entered int
	block, crossing visit
}

// try is advance for a move that undo will take back.
func (s *snake) try(to cell, grows bool) undoEntry {
	p := s.places[to]
	t := undoEntry{s.head, s.length, s.entered[to], s.visits[p.block], s.visits[p.crossing]}
	s.advance(to, grows)
	return t
}

func (s *snake) undo(t undoEntry) {
	p := s.places[s.head]
	s.entered[s.head], s.visits[p.block], s.visits[p.crossing] = t.entered, t.block, t.crossing
	s.head, s.length = t.head, t.length
	s.now--
}
