package twists_test

import (
	"testing"

	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestMagnet(t *testing.T) {
	systemstest.Run(t, with(twists.Magnet.With(4)), []systemstest.Case{
		{Name: "draws a near raspberry", Before: `> A . . . . *`, Moves: ".", After: `. > A . . * .`},
		{Name: "leaves a far one", Before: `> A . . . . . *`, Moves: ".", After: `. > A . . . . *`},
		{Name: "draws it into the snake's path", Before: `
			> A . . . .
			. . . . . .
			. . . . * .`, Moves: ". . .", After: `
			. . > > A .
			. . . . . .
			. . . . . .`},
		{Name: "not through a block", Before: `
			> A . . # *
			# # # . . .`, Moves: ".", After: `
			. > A . # *
			# # # . . .`},
		{Name: "equal pulls cancel", Before: `> A . . . * . . . B <`, Moves: "..", After: `. > A . . * . . B < .`},
	})
}
