package systems_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

// paceOfA gives the first player's snake so many moves a step.
func paceOfA(moves int) systems.System {
	return systems.On(systems.Judge, components.Spawned, func(w *components.World, spawned components.Event) {
		if spawned.Snake.Player.Slot == 0 {
			components.Attach(w, spawned.Snake.Head.Entity, components.PaceType, components.Pace{Moves: moves})
		}
	})
}

func TestAFastSnakeMeetsAllThatIsOnItsWay(t *testing.T) {
	systemstest.Run(t, systems.Core(paceOfA(3)), []systemstest.Case{
		{Name: "others move once", Before: "> A . . . .\n> B . . . .", Moves: ".", After: ". . . > A .\n. > B . . ."},
		{Name: "it eats in passing", Before: `> A * * . .`, Moves: ".", After: `. > > > A .`},
		{Name: "it jumps no wall", Before: `> A . # . .`, Moves: ".", After: `. . . # . .`},
		{Name: "it meets a head that has just arrived", Before: `> A . . B <`, Moves: ".", After: `. . . . . .`},
	})
}

func TestASnakeWithNoMovesStaysAndIsInTheWay(t *testing.T) {
	systemstest.Run(t, systems.Core(paceOfA(0)), []systemstest.Case{{Name: "B hits it", Before: `> A . B <`, Moves: ". .", After: `> A . . .`}})
}

func TestEachMoveTakesAQueuedTurn(t *testing.T) {
	g := systemstest.New(t, "> A . .\n. . . .\n> B . .\n. . . .", systems.Core(paceOfA(2))...)
	g.Step(
		components.Command{Player: 0, Direction: components.Down}, components.Command{Player: 0, Direction: components.Right},
		components.Command{Player: 1, Direction: components.Down}, components.Command{Player: 1, Direction: components.Right})
	g.Want(". . . .\n. > A .\n. v . .\n. B . .")
	g.Play(".")
	g.Want(". . . .\n. . . .\n. . . .\n. > B .")
}

func TestEachEventIsAnsweredOnceAndClocksKeepTime(t *testing.T) {
	var meals, moves, steps int
	g := systemstest.New(t, "> A * * * .\n> B * . . .", systems.Core(
		paceOfA(3),
		systems.On(systems.React, components.Ate, func(*components.World, components.Event) { meals++ }),
		systems.System{Phase: systems.React, Run: func(*components.World) { moves++ }},
		systems.System{Phase: systems.React, Run: func(*components.World) { steps++ }, OncePerStep: true},
	)...)
	g.Play(".")
	if meals != 4 || moves != 3 || steps != 1 || g.Count(components.Ate) != 4 {
		t.Errorf("%d meals answered and %d told, %d moves, %d steps", meals, g.Count(components.Ate), moves, steps)
	}
}

func TestAfterAStepEachSnakeTellsHowFarItWent(t *testing.T) {
	g := systemstest.New(t, "> A . . . .\n> B . . . .", systems.Core(paceOfA(3))...)
	g.Play(".")
	a, b := g.Snakes[0], g.Snakes[1].Body
	var left []int
	for _, pose := range append(a.Body.VacatedEarlier, a.Body.Vacated) {
		left = append(left, pose.At.X)
	}
	if a.Body.Moves != 3 || !slices.Equal(left, []int{0, 1, 2}) || b.Moves != 1 || !b.Moved || b.Resting {
		t.Errorf("A made %d moves and left columns %v; B has %+v", a.Body.Moves, left, *b)
	}
}

func TestNoSnakeMovesMoreThanTheMost(t *testing.T) {
	g := systemstest.New(t, `> A . . . . . . . . . .`, systems.Core(paceOfA(1000))...)
	if g.Play("."); g.Snakes[0].Body.Moves != components.MaxMoves {
		t.Errorf("it made %d moves", g.Snakes[0].Body.Moves)
	}
}
