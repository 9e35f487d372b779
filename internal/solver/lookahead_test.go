package solver

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"
)

// atEachChoice runs a test on the planner's route wherever both exits are open.
func atEachChoice(t *testing.T, g *game, test func(s *Solver, planned []cell) error) {
	t.Helper()
	g.meddle = func(s *Solver) error {
		s.food.set(s.snake.grid, g.food)
		for _, e := range s.snake.exits() {
			if !s.snake.allows(e, s.food.at(e.to)) {
				return nil
			}
		}
		planned, _ := s.planner.plan(nil)
		return test(s, planned)
	}
	if err := g.fill(1); err != nil {
		t.Fatal(err)
	}
}

func TestLookaheadSavesSteps(t *testing.T) {
	steps := func(meddle func(*Solver) error) (sum int) {
		for seed := range uint64(200) {
			g := newGame(8, 8, Point{5, 5}, FollowTail, seed)
			g.meddle = meddle
			if err := g.fill(1); err != nil {
				t.Fatal(err)
			}
			sum += g.steps
		}
		return sum
	}
	with := steps(func(*Solver) error { return nil })
	without := steps(func(s *Solver) error { s.lookahead.effort = 0; return nil })
	if with*100 > without*99 {
		t.Errorf("%d steps with lookahead and %d without, want 1%% fewer", with, without)
	}
}

func TestLookaheadTakesEveryMoveBack(t *testing.T) {
	atEachChoice(t, newGame(10, 10, Point{5, 5}, FollowTail, 1), func(s *Solver, planned []cell) error {
		before := *s.snake
		before.entered, before.visits = slices.Clone(before.entered), slices.Clone(before.visits)
		s.lookahead.choose(planned)
		if !reflect.DeepEqual(*s.snake, before) {
			return errors.New("the snake has changed")
		}
		return nil
	})
}

func TestLookaheadGivesNoAdviceBeyondItsEffort(t *testing.T) {
	const side, effort = 10, 500
	overruns := 0
	atEachChoice(t, newGame(side, side, Point{5, 5}, FollowTail, 1), func(s *Solver, planned []cell) error {
		f := s.lookahead
		f.effort = effort
		to := f.choose(planned)
		if f.spent <= effort {
			return nil
		}
		overruns++
		if to != nowhere || f.spent > effort+side*side+1 {
			return fmt.Errorf("chose cell %d after visiting %d", to, f.spent)
		}
		return nil
	})
	if overruns == 0 {
		t.Error("the effort was never used up")
	}
}

func TestOutlookIsTheMeanStepsToAFreeCell(t *testing.T) {
	// The search finds these steps from the head H, and no way to the cell x:
	//	3 2 1 H o o
	//	4 5 2 o o o
	//	5 4 3 o o o
	//	6 7 x o o o
	const free, found, missed = 12, 42, 6 + 4 + 12/3
	s := New(6, 4, FollowTail)
	s.Place([]Point{{3, 0}, {3, 1}, {3, 2}, {4, 2}, {4, 1}, {4, 0}, {5, 0}, {5, 1}, {5, 2}, {5, 3}, {4, 3}, {3, 3}}, 0)
	if got := s.planner.meanFoodDistance(free); got != found+missed {
		t.Errorf("got %d steps in all, want %d", got, found+missed)
	}
}
