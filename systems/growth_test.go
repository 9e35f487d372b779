package systems_test

import (
	"testing"

	"snake/systems"
	"snake/systems/systemstest"
)

func TestGrowth(t *testing.T) {
	systemstest.Run(t, []systems.System{systems.Movement, systems.Eating, systems.Growth}, []systemstest.Case{
		{Name: "the tail stays in the step of the meal", Before: `> > A * . .`, Moves: ".", After: `> > > A . .`},
		{Name: "one raspberry is one segment", Before: `> > A * . .`, Moves: ". . .", After: `. . > > > A`},
	})
}

func TestWhatIsOwed(t *testing.T) {
	for _, c := range []struct {
		name  string
		owed  int
		held  bool
		steps int
		after string
	}{
		{"comes one segment a step", 2, false, 3, `. > > > > > A`},
		{"waits while the snake does", 2, true, 1, `> > > A . . .`},
		{"below zero is shed at once", -1, false, 1, `. . > > A . .`},
		{"never leaves less than two", -9, false, 1, `. . . > A . .`},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := systemstest.New(t, `> > > A . . .`, systems.Movement, systems.Growth)
			g.Snakes[0].Body.Owed, g.Snakes[0].Body.Held = c.owed, c.held
			g.Wait(c.steps)
			g.Want(c.after)
		})
	}
}

func TestASnakeGrowsOnlyInAStepInWhichItMoves(t *testing.T) {
	g := systemstest.New(t, `. > A . .`, systems.Movement, systems.Growth)
	body := g.Snakes[0].Body
	body.Owed = 2
	g.Wait(1)
	g.Hold(1)
	if g.Want(`. > > A .`); body.Owed != 1 || body.Grew {
		t.Errorf("while held: owed %d, grew %v", body.Owed, body.Grew)
	}
}
