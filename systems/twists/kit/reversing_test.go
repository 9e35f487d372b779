package kit_test

import (
	"testing"

	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists/kit"
)

func TestReversing(t *testing.T) {
	for _, c := range []systemstest.Case{
		{Name: "takes a step", Before: `. . . > > A .`, Moves: ". .", After: `. . A < < . .`},
		{Name: "needs a way out", Before: `# > > A . .`, Moves: ".", After: `# . > > A .`},
		{Name: "takes the longest clear run", Before: `
			. > A
			. . .
			. . .`, Moves: ". .", After: `
			. v .
			. A .
			. . .`},
	} {
		t.Run(c.Name, func(t *testing.T) {
			g := systemstest.New(t, c.Before, kit.Reversing, systems.Movement)
			kit.Reverse(g.World, g.Players[0])
			kit.Reverse(g.World, g.Players[0]) // twice is once
			g.Play(c.Moves)
			g.Want(c.After)
		})
	}
}
