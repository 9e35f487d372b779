// Package solver steers a lone snake until it fills an open board with even
// sides. It cannot die, because after every move the body lies on some tour of
// the whole board. It knows nothing of the game's entities.
package solver

// Point is a cell of the board.
type Point struct{ X, Y int }

// TailRule says whether the head may enter the cell that the tail is leaving.
type TailRule int

const (
	// FollowTail allows it, as the game does.
	FollowTail TailRule = iota
	// AvoidTail keeps out of that cell, as stricter games demand.
	AvoidTail
)

// searchPerStep is the mean number of cells that planning may visit in a step.
const searchPerStep = 1 << 10

// Solver plays one snake, which it follows through the moves that it chooses.
// A move allocates nothing, unless there is more food than ever before.
type Solver struct {
	lanes     [2][]fork // for each laneSide
	snake     *snake
	food      *food
	planner   *planner
	lookahead *lookahead

	// route holds the planned cells, last first. It is planned afresh at each
	// choice once replanIn has run down.
	route    []cell
	replanIn int

	// sinceMeal counts the steps since the last meal, and pretendGrowth the growth that
	// sweep has pretended since.
	sinceMeal, pretendGrowth int
}

// Fits reports whether the solver can fill a board of this size.
func Fits(width, height int) bool {
	return min(width, height) >= 4 && width%2 == 0 && height%2 == 0
}

// New makes a solver for a board that [Fits]. Call [Solver.Place] next.
func New(width, height int, rule TailRule) *Solver {
	g := newGrid(width, height)
	s, f := newSnake(g, rule), &food{on: make([]bool, width*height)}
	p := newPlanner(s, f)
	return &Solver{
		lanes:     [...][]fork{g.buildLanes(keepRight), g.buildLanes(keepLeft)},
		snake:     s,
		food:      f,
		planner:   p,
		lookahead: newLookahead(p),
		route:     make([]cell, 0, min(width*height, maxSearchCells)),
	}
}

// Place sets the position: a body, head first, and the growth that it is
// owed. It reports whether the solver can play from there, as it can from a
// straight start of three and from any position that a solver has reached.
func (s *Solver) Place(body []Point, owed int) bool {
	s.route, s.sinceMeal, s.pretendGrowth = s.route[:0], 0, 0
	for _, lanes := range s.lanes {
		if s.snake.setBody(lanes, body, len(body)+owed) {
			return true
		}
	}
	s.snake.length = 0
	return false
}

// Expects reports whether the solver's model of the snake has this head and
// length, growth owed included. If not, call [Solver.Place].
func (s *Solver) Expects(head Point, length int) bool {
	return s.snake.cellAt(head) == s.snake.head && length == s.snake.length-s.pretendGrowth
}

// Next chooses the head's next cell, given the cells that hold food. The board
// must not be full.
func (s *Solver) Next(food []Point) Point {
	s.food.set(s.snake.grid, food)
	if s.sinceMeal < len(s.snake.places) {
		s.steer()
	} else {
		s.sweep()
	}
	s.sinceMeal++
	if s.food.at(s.snake.head) || s.snake.length >= len(s.snake.places) {
		s.snake.length -= s.pretendGrowth
		s.sinceMeal, s.pretendGrowth, s.route = 0, 0, s.route[:0]
	}
	return s.snake.pointAt(s.snake.head)
}

// steer takes an allowed exit, by the plan where there is a choice.
func (s *Solver) steer() {
	exits := s.snake.exits()
	allowed := func(e exit) bool { return s.snake.allows(e, s.food.at(e.to)) }
	to := exits[0].to
	switch {
	case !allowed(exits[0]):
		to = exits[1].to
	case allowed(exits[1]) && len(s.food.cells) > 0:
		to = s.plannedMove()
	}
	s.snake.advance(to, s.food.at(to))

	s.replanIn--
	if last := len(s.route) - 1; last >= 0 && s.route[last] == to {
		s.route = s.route[:last]
	} else {
		s.route = s.route[:0]
	}
}

func (s *Solver) plannedMove() cell {
	if len(s.route) == 0 || s.replanIn <= 0 {
		var visited int
		s.route, visited = s.planner.plan(s.route[:0])
		s.replanIn = visited / searchPerStep
	}
	if to := s.lookahead.choose(s.route); to != nowhere {
		return to
	}
	return s.route[len(s.route)-1]
}

// sweep is the fall-back for when planning has found no food for too long. It
// pretends that the snake grows at every step, so the head visits each free
// cell once, the food's among them.
func (s *Solver) sweep() {
	exits := s.snake.exits()
	to := exits[0].to
	if !s.snake.allows(exits[0], true) {
		to = exits[1].to
	}
	s.snake.advance(to, true)
	if !s.food.at(to) {
		s.pretendGrowth++
	}
}
