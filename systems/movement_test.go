package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestMovement(t *testing.T) {
	systemstest.Run(t, []systems.System{systems.Steering, systems.Movement}, []systemstest.Case{
		{Name: "goes straight on", Before: `> > A . .`, Moves: ". .", After: `. . > > A`},
		{Name: "the body follows round corners", Before: `
			> > > A
			. . . .`, Moves: "v <", After: `
			. . > v
			. . A <`},
		{Name: "all move on one beat", Before: `
			> A . .
			. . B <`, Moves: "..", After: `
			. > A .
			. B < .`},
	})
}

func TestAMoveRecyclesTheTailAsTheNeck(t *testing.T) {
	g := systemstest.New(t, `> > > A .`, systems.Movement)
	snake := g.Snakes[0]
	tail := snake.Tail().Entity
	g.Wait(1)
	if snake.Body.Segment(0).Entity != tail {
		t.Error("the neck is not the old tail's entity")
	}
}

func TestAHeldSnakeWaitsOneStep(t *testing.T) {
	g := systemstest.New(t, `> > A . .`, systems.Movement)
	g.Snakes[0].Body.Held = true
	g.Wait(1)
	g.Want(`> > A . .`)
	g.Wait(1)
	g.Want(`. > > A .`)
}

func TestAWarpMovesTheHeadAndKeepsTheLength(t *testing.T) {
	g := systemstest.New(t, `> > A . . . . .`, systems.Movement)
	g.SetWarp(g.SpawnItem(components.Position{X: 3}, components.SpriteWarp, 0), components.WarpTo(components.Position{X: 6}))
	g.Wait(1)
	g.Want(`. > > @ . . A .`)
	if g.Count(components.Warped) != 1 {
		t.Error("the warp was not announced")
	}
}

func TestCrossingAJoinedEdgeIsNoWarp(t *testing.T) {
	g := systemstest.New(t, `. > A`, systems.Movement)
	g.Board.JoinEdges()
	g.Wait(1)
	if g.Want(`A . >`); g.Count(components.Warped) != 0 {
		t.Error("it was told as a warp")
	}
}
