package twists_test

import (
	"testing"

	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestTwin(t *testing.T) {
	systemstest.Run(t, with(twists.Twin), []systemstest.Case{
		{Name: "the step after a meal goes on changing ends", Before: `. . > > A * .`, Moves: ". .", After: `. . A < < < .`},
		{Name: "then it goes back the way it came", Before: `. . > > A * .`, Moves: ". . .", After: `. A < < < . .`},
		{Name: "round corners", Before: `
			. . . . . .
			. . . > v .
			. . . . v .
			. . * A < .`, Moves: ". . .", After: `
			. . . . . .
			. . A < < .
			. . . . ^ .
			. . . > ^ .`},
		{Name: "a tail that faces a wall turns aside", Before: `
			> > A *
			. . . .`, Moves: ". . .", After: `
			v < < .
			A . . .`},
		{Name: "a tail with no way out stays the tail", Before: `> > A * . .`, Moves: ". .", After: `. > > > A .`},
		{Name: "a turn meant for the old head is dropped", Before: `
			. . > > A *
			. . . . . .`, Moves: ". v .", After: `
			. A < < < .
			. . . . . .`},
		{Name: "other food does not count", Before: `. > A o .`, Moves: ". .", After: `. . > > A`},
	})
}
