package bot_test

import (
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

func (g *table) wantFull(t *testing.T) {
	t.Helper()
	if w := g.World; w.Round.Outcome != components.Won || w.Board.FreeCount() > 0 {
		t.Fatalf("%s, seed %d: %v at step %d with %d cells free", g.Setup.Key(), g.Setup.Seed, w.Round.Outcome, w.Round.Step, w.Board.FreeCount())
	}
}

func TestTheSolverFillsEvenBoards(t *testing.T) {
	for _, size := range [][2]int{{4, 4}, {4, 6}, {6, 4}, {6, 6}, {10, 10}, {40, 4}, {4, 40}, {16, 12}} {
		setup := onBoard(modes.Single, size[0], size[1])
		for _, setup.Raspberries = range []int{1, 5} {
			for seed := range uint64(5) {
				seat(t, setup, seed, "solver").play(10_000).wantFull(t)
			}
		}
	}
}

func TestTheSolverFillsTheBoardUnderTwistsThatLeaveItOpen(t *testing.T) {
	for _, twist := range []twists.Twist{twists.Wrap, twists.Flavours, twists.Dark, twists.Speedup, twists.Bonus} {
		for seed := range uint64(5) {
			seat(t, onBoard(modes.Single, 10, 10).With(twist), seed, "solver").play(10_000).wantFull(t)
		}
	}
}

func TestAFreshSolverTakesOverAtAnyStep(t *testing.T) {
	g := seat(t, onBoard(modes.Single, 10, 10), 7, "solver")
	for range 10_000 {
		if g.play(1).Over() {
			break
		}
		g.group = groupOf(t, 7, "solver")
	}
	g.wantFull(t)
}

func TestTheSolverPlaysAsHardWhereItsPlanDoesNotHold(t *testing.T) {
	open := onBoard(modes.Single, 10, 10)
	for name, c := range map[string]struct {
		setup  match.Setup
		rivals []string
	}{
		"an odd side": {setup: onBoard(modes.Single, 9, 10)},
		"a rival":     {setup: open, rivals: []string{"normal"}},
		"poison":      {setup: open.With(twists.Poison)},
		"hunger":      {setup: open.With(twists.Hunger)},
		"a timer":     {setup: open.With(twists.Timer)},
	} {
		play := func(bot string) match.Result {
			return seat(t, c.setup, 3, append([]string{bot}, c.rivals...)...).play(200).Result()
		}
		if got, want := play("solver"), play("hard"); got.Hash != want.Hash {
			t.Errorf("with %s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestTheSolverScoresUnderEveryTwist(t *testing.T) {
	for _, twist := range twists.All() {
		points := 0
		for seed := range uint64(3) {
			points += seat(t, onBoard(modes.Single, 16, 12).With(twist), seed, "solver").play(400).points(0)
		}
		if points < 3 {
			t.Errorf("%s: %d points in three games", twist.ID, points)
		}
	}
}

// While others steer, the head can come back to the solver's last cell with another body behind it.
func TestTheSolverTakesUpASnakeThatOthersHaveMoved(t *testing.T) {
	for seed := range uint64(20) {
		g := seat(t, onBoard(modes.Single, 10, 10), seed, "solver").play(1)
		heading := g.World.Snakes[0].Heading()
		turns := []components.Direction{heading, heading.Clockwise(), heading.Opposite(), heading.Anticlockwise()}
		for _, turn := range turns {
			g.Step([]components.Command{{Direction: turn}})
		}
		g.play(10_000).wantFull(t)
	}
}
