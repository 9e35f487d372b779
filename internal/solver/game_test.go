package solver

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

// game is an independent model of the rules for a lone snake.
type game struct {
	width, height int
	rule          TailRule
	trail         []Point // the body, tail first
	taken         []bool
	owed          int
	food          []Point
	steps         int
	random        *rand.Rand
	// drop chooses where food appears.
	drop func() Point
	// meddle runs ahead of each step.
	meddle func(*Solver) error
}

// newGame starts with a straight snake of three, heading right.
func newGame(width, height int, head Point, rule TailRule, seed uint64) *game {
	g := &game{width: width, height: height, rule: rule, taken: make([]bool, width*height)}
	g.random = rand.New(rand.NewPCG(seed, 0))
	g.drop, g.meddle = g.anywhere, func(*Solver) error { return nil }
	for x := head.X - 2; x <= head.X; x++ {
		g.trail = append(g.trail, Point{x, head.Y})
		g.taken[head.Y*width+x] = true
	}
	return g
}

func (g *game) head() Point { return g.trail[len(g.trail)-1] }

func (g *game) full() bool { return len(g.trail) == len(g.taken) }

func (g *game) inside(p Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < g.width && p.Y < g.height
}

func (g *game) vacant(p Point) bool {
	return g.inside(p) && !g.taken[p.Y*g.width+p.X] && !slices.Contains(g.food, p)
}

func (g *game) anywhere() Point {
	for {
		if p := (Point{g.random.IntN(g.width), g.random.IntN(g.height)}); g.vacant(p) {
			return p
		}
	}
}

// underfoot drops food beside the head, which keeps the tail from moving.
func (g *game) underfoot() Point {
	sides, first := [...]Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}, g.random.IntN(4)
	for i := range sides {
		side := sides[(first+i)%4]
		if p := (Point{g.head().X + side.X, g.head().Y + side.Y}); g.vacant(p) {
			return p
		}
	}
	return g.anywhere()
}

func (g *game) stock(count int) {
	for len(g.food) < min(count, len(g.taken)-len(g.trail)) {
		g.food = append(g.food, g.drop())
	}
}

func (g *game) place(s *Solver) error {
	body := slices.Clone(g.trail)
	slices.Reverse(body)
	if !s.Place(body, g.owed) {
		return fmt.Errorf("step %d: refused the body %v", g.steps, body)
	}
	return nil
}

func (g *game) step(s *Solver) error {
	to := s.Next(g.food)
	dx, dy := to.X-g.head().X, to.Y-g.head().Y
	if dx*dx+dy*dy != 1 || !g.inside(to) {
		return fmt.Errorf("step %d: no move leads from %v to %v", g.steps, g.head(), to)
	}
	tail := g.trail[0]
	if meal := slices.Index(g.food, to); meal >= 0 {
		g.food = slices.Delete(g.food, meal, meal+1)
		g.owed++
	}
	if g.owed > 0 {
		g.owed--
	} else {
		g.trail, g.taken[tail.Y*g.width+tail.X] = g.trail[1:], false
	}
	if g.taken[to.Y*g.width+to.X] || g.rule == AvoidTail && to == tail {
		return fmt.Errorf("step %d: ran into the body at %v", g.steps, to)
	}
	g.trail, g.taken[to.Y*g.width+to.X] = append(g.trail, to), true
	g.steps++
	if !s.Expects(to, len(g.trail)+g.owed) {
		return fmt.Errorf("step %d: the solver lost track of the snake", g.steps)
	}
	return nil
}

// fill plays to a full board with so much food on it at a time.
func (g *game) fill(foods int) error {
	s := New(g.width, g.height, g.rule)
	if err := g.place(s); err != nil {
		return err
	}
	for length, fed := 0, 0; !g.full(); {
		if len(g.trail) > length {
			length, fed = len(g.trail), g.steps
		}
		if g.steps-fed > 2*len(g.taken) {
			return fmt.Errorf("step %d: stalled at length %d", g.steps, length)
		}
		g.stock(foods)
		if err := errors.Join(g.meddle(s), g.step(s)); err != nil {
			return err
		}
	}
	return nil
}
