package twists_test

import (
	"testing"

	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestTrail(t *testing.T) {
	systemstest.Run(t, with(twists.Trail), []systemstest.Case{
		{Name: "the tail stays", Before: `> A . . . .`, Moves: ". . .", After: `> > > > A .`},
		{Name: "so it cannot be followed", Before: `
			v <
			> A`, Moves: "^", After: `
			. .
			. .`},
	})
}
