package solver

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// everyStart runs a test on small boards, under both rules, from every cell on
// which a snake of three can start.
func everyStart(t *testing.T, test func(*game) error) {
	t.Helper()
	var seed uint64
	for _, size := range []Point{{4, 4}, {4, 6}, {6, 4}, {6, 6}, {12, 4}, {4, 12}, {8, 8}} {
		for c := range size.X * size.Y {
			head := Point{c % size.X, c / size.X}
			if head.X < 2 {
				continue
			}
			for _, rule := range []TailRule{FollowTail, AvoidTail} {
				seed++
				if err := test(newGame(size.X, size.Y, head, rule, seed)); err != nil {
					t.Fatalf("board %v, head %v, rule %d, seed %d: %v", size, head, rule, seed, err)
				}
			}
		}
	}
}

func TestFillsTheBoardWithAnyAmountOfFood(t *testing.T) {
	for _, foods := range []int{1, 2, 5, 100} {
		everyStart(t, func(g *game) error { return g.fill(foods) })
	}
}

func TestSurvivesFoodThatKeepsTheTailStill(t *testing.T) {
	everyStart(t, func(g *game) error {
		g.drop = g.underfoot
		return g.fill(1)
	})
}

func TestPicksUpFromEveryPositionThatItReaches(t *testing.T) {
	everyStart(t, func(g *game) error {
		other := New(g.width, g.height, g.rule)
		g.meddle = func(s *Solver) error {
			if g.random.IntN(len(g.taken)) > 0 {
				return g.place(other)
			}
			return g.place(s)
		}
		return g.fill(1)
	})
}

func TestAFreshSolverPlaysOnIdentically(t *testing.T) {
	for seed := range uint64(6) {
		rule := TailRule(seed % 2)
		kept, renewed := newGame(10, 10, Point{5, 5}, rule, seed), newGame(10, 10, Point{5, 5}, rule, seed)
		renewed.meddle = func(s *Solver) error {
			*s = *New(10, 10, rule)
			return renewed.place(s)
		}
		if err := errors.Join(kept.fill(1), renewed.fill(1)); err != nil {
			t.Fatal(err)
		}
		if kept.steps != renewed.steps || !slices.Equal(kept.trail, renewed.trail) {
			t.Errorf("seed %d: the games differ, with %d and %d steps", seed, kept.steps, renewed.steps)
		}
	}
}

func TestAllowsForGrowthOwed(t *testing.T) {
	everyStart(t, func(g *game) error {
		g.meddle = func(s *Solver) error {
			if g.random.IntN(20) > 0 || len(g.trail)+g.owed+5 > len(g.taken)/2 {
				return nil
			}
			g.owed += 4
			return g.place(s)
		}
		return g.fill(1)
	})
}

func TestTheFallBackAloneReachesEachMealWithinOneSweep(t *testing.T) {
	everyStart(t, func(g *game) error {
		g.meddle = func(s *Solver) error {
			s.sinceMeal = max(s.sinceMeal, len(g.taken))
			if swept := s.sinceMeal - len(g.taken); swept >= len(g.taken)-len(g.trail) {
				return fmt.Errorf("no meal after sweeping %d cells at length %d", swept, len(g.trail))
			}
			return nil
		}
		return g.fill(1)
	})
}

func TestLivesOnWithNoFood(t *testing.T) {
	everyStart(t, func(g *game) error {
		s := New(g.width, g.height, g.rule)
		err := g.place(s)
		for err == nil && g.steps < 5*len(g.taken) {
			err = g.step(s)
		}
		return err
	})
}

// Every run of allowed moves is tried, so no luck with food can hide a trap.
func TestAnAllowedMoveRemainsUntilTheBoardIsFull(t *testing.T) {
	g := newGrid(6, 6)
	s, lanes := newSnake(g, AvoidTail), g.buildLanes(keepRight)
	var grow func(body []Point)
	tours := 0
	grow = func(body []Point) {
		if len(body) == len(g.places) {
			tours++
			return
		}
		s.setBody(lanes, body, len(body))
		var next []Point
		for _, e := range s.exits() {
			if s.allows(e, true) {
				next = append(next, g.pointAt(e.to))
			}
		}
		if len(next) == 0 {
			t.Fatalf("trapped as %v", body)
		}
		for _, p := range next {
			grow(append([]Point{p}, body...))
		}
	}
	for c := range g.places {
		grow([]Point{g.pointAt(cell(c))})
	}
	const spanningTrees = 192 // of 3x3 blocks
	if want := spanningTrees * len(g.places); tours != want {
		t.Errorf("the allowed moves make %d tours, want %d", tours, want)
	}
}

func TestRefusesBodiesOffEveryTour(t *testing.T) {
	for name, body := range map[string][]Point{
		"changes hands":   {{3, 2}, {2, 2}, {2, 1}, {1, 1}},
		"cuts the board":  {{5, 2}, {4, 2}, {3, 2}, {2, 2}, {1, 2}, {0, 2}},
		"crosses an edge": {{0, 2}, {5, 2}, {4, 2}},
		"leaves it":       {{6, 2}, {5, 2}, {4, 2}},
	} {
		if s := New(6, 6, FollowTail); s.Place(body, 0) || s.Expects(body[0], len(body)) {
			t.Errorf("took up a body that %s", name)
		}
	}
}

func TestFitsEvenSidesOnly(t *testing.T) {
	for size, want := range map[Point]bool{{4, 4}: true, {512, 6}: true, {5, 4}: false, {4, 7}: false, {2, 8}: false} {
		if got := Fits(size.X, size.Y); got != want {
			t.Errorf("Fits(%v) = %t", size, got)
		}
	}
}

func TestTakesFewSteps(t *testing.T) {
	for _, c := range []struct{ side, games, most int }{{10, 200, 967}, {30, 8, 46000}} {
		if mean := meanSteps(t, c.side, c.games); mean > c.most {
			t.Errorf("%d a side takes %d steps, want at most %d", c.side, mean, c.most)
		}
	}
}

func meanSteps(t *testing.T, side, games int) int {
	t.Helper()
	steps := 0
	for seed := range games {
		g := newGame(side, side, Point{5, 5}, FollowTail, uint64(seed))
		if err := g.fill(1); err != nil {
			t.Fatal(err)
		}
		steps += g.steps
	}
	return steps / games
}

// feeder returns a function that plays one step with the solver's model as the
// only board.
func feeder(side int) func() {
	random, food := rand.New(rand.NewPCG(1, 0)), []Point{{0, 0}}
	s, start := New(side, side, FollowTail), []Point{{5, 5}, {4, 5}, {3, 5}}
	s.Place(start, 0)
	return func() {
		if s.Next(food) != food[0] {
			return
		}
		if s.snake.length == side*side {
			s.Place(start, 0)
		}
		for !s.snake.clear(s.snake.cellAt(food[0]), s.snake.now) {
			food[0] = Point{random.IntN(side), random.IntN(side)}
		}
	}
}

func TestAMoveAllocatesNothing(t *testing.T) {
	for _, side := range []int{10, 20, 512} {
		step := feeder(side)
		if allocations := testing.AllocsPerRun(1, func() {
			for range 10_000 {
				step()
			}
		}); allocations > 0 {
			t.Errorf("%d a side: %v allocations", side, allocations)
		}
	}
}

func BenchmarkNext(b *testing.B) {
	for _, side := range []int{10, 30, 128, 512} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			for step := feeder(side); b.Loop(); {
				step()
			}
		})
	}
}

// BenchmarkFill plays a whole game an iteration, each on a seed of its own.
func BenchmarkFill(b *testing.B) {
	const firstSeed = 7_000_000 // well clear of those that the costs were tuned on
	for name, rule := range map[string]TailRule{"follow-tail": FollowTail, "avoid-tail": AvoidTail} {
		b.Run(name, func(b *testing.B) {
			games, steps := 0, 0
			for ; b.Loop(); games++ {
				g := newGame(30, 30, Point{5, 5}, rule, firstSeed+uint64(games))
				if err := g.fill(1); err != nil {
					b.Fatal(err)
				}
				steps += g.steps
			}
			b.ReportMetric(float64(steps)/float64(games), "steps/game")
		})
	}
}
