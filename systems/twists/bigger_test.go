package twists_test

import (
	"testing"

	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestBigger(t *testing.T) {
	systemstest.Run(t, with(twists.Bigger), []systemstest.Case{
		{Name: "the longer lives", Before: `> > A . B <`, Moves: "..", After: `. > > A . .`},
		{Name: "in either seat", Before: `> > B . A <`, Moves: "..", After: `. > > B . .`},
		{Name: "equals both crash", Before: `> A . B <`, Moves: "..", After: `. . . . .`},
		{Name: "a shared raspberry feeds both first", Before: `> > A * B <`, Moves: "..", After: `> > > A . .`},
		{Name: "changing places kills both", Before: `> > A B <`, Moves: "..", After: `. . . . .`},
		{Name: "a block on the cell kills both", Before: `> > A # B <`, Moves: "..", After: `. . . # . .`},
		{Name: "two longest of three both crash", Before: `
			> > A . B < <
			. . . C . . .
			. . . ^ . . .`, Moves: "...", After: `
			. . . . . . .
			. . . . . . .
			. . . . . . .`},
		{Name: "the middle one of three crashes too", Before: `
			> > > A . B < <
			. . . . C . . .
			. . . . ^ . . .`, Moves: "...", After: `
			. > > > A . . .
			. . . . . . . .
			. . . . . . . .`},
	})
}
