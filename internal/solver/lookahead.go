package solver

import "math"

const (
	// stepWeight is what one step weighs against the costs of ties. It is far
	// more than stepCost, since the harm that ties do to the next meal is
	// measured here and need not be guessed.
	stepWeight = 26
	// detour is how many steps longer than the planner's a route may be, and
	// longDetour the same when the planner's falls short of the food.
	detour     = 8
	longDetour = 32

	// moveEffort is the most cells that the lookahead visits for one move. It also
	// shares gameEffort among a game's moves, whose number grows with the square
	// of the board's cells.
	moveEffort = 30_000
	gameEffort = 300_000_000
)

// lookahead weighs each short route to food by its own cost, and by how far the
// next food is likely to be from the body that it leaves. It plays the routes
// out on the snake itself, and takes every move back.
type lookahead struct {
	snake   *snake
	food    *food
	planner *planner
	// effort is the work allowed for one move, and spent the work done for it.
	effort, spent int

	target cell
	// deadline is the step by which a route must have ended.
	deadline int
	// best is the lowest weight so far. A route that costs cutoff or more would
	// have to halve the mean distance to the next food to beat it, and is given up.
	best, cutoff int
}

func newLookahead(p *planner) *lookahead {
	cells := len(p.snake.places)
	return &lookahead{snake: p.snake, food: p.food, planner: p, effort: min(moveEffort, gameEffort/cells/cells)}
}

// choose returns the first cell of the best route, given the planner's. It
// returns nowhere if there is none, or too many to weigh them all.
func (f *lookahead) choose(planned []cell) cell {
	s := f.snake
	if f.effort < 2*len(s.places) { // too little to compare two routes
		return nowhere
	}
	f.target = f.food.nearest(s.grid, planned[0])
	f.deadline = s.now + len(planned) + detour
	if f.target != planned[0] {
		f.deadline = s.now + len(planned) + longDetour
	}
	f.best, f.cutoff, f.spent = math.MaxInt, math.MaxInt, 0
	if first := f.extend(0); f.spent <= f.effort {
		return first
	}
	return nowhere
}

// extend tries both ways on from a route that has cost so much. It returns the
// next cell of the best route if that is among them, or else nowhere.
func (f *lookahead) extend(cost int) cell {
	s, next := f.snake, nowhere
	fork := &s.lanes[s.head]
	for _, e := range fork.exits {
		eats := f.food.at(e.to)
		if !s.allows(e, eats) || f.spent > f.effort {
			continue
		}
		f.spent++
		tie, _ := s.tie(fork, s.visits[e.room], s.now+1, eats)
		total, left := cost+stepWeight+tie, s.distance(e.to, f.target)
		if s.now+left >= f.deadline || total+left*stepWeight >= f.cutoff {
			continue
		}
		move := s.try(e.to, eats)
		if eats && f.weigh(total) || !eats && f.extend(total) != nowhere {
			next = e.to
		}
		s.undo(move)
	}
	return next
}

// weigh reports whether the route just played out is the best so far.
func (f *lookahead) weigh(cost int) bool {
	f.spent += len(f.snake.places)
	nextFood := f.planner.meanFoodDistance(stepWeight)
	if cost+nextFood >= f.best {
		return false
	}
	f.best, f.cutoff = cost+nextFood, cost+nextFood/2
	return true
}
