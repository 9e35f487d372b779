package twists_test

import (
	"testing"

	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestWrap(t *testing.T) {
	systemstest.Run(t, with(twists.Wrap), []systemstest.Case{
		{Name: "right", Before: `. . > A`, Moves: ".", After: `A . . >`},
		{Name: "left", Before: `A < . .`, Moves: ".", After: `< . . A`},
		{Name: "top", Before: "A. \n ^. \n ..", Moves: ".", After: "^. \n .. \n A."},
		{Name: "bottom", Before: ".. \n v. \n A.", Moves: ".", After: "A. \n .. \n v."},
		{Name: "a body on the far side kills", Before: `
			B . .
			^ > A
			^ . .
			. . .`, Moves: "..", After: `
			^ . .
			^ . .
			. . .
			B . .`},
	})
}
