package twists_test

import (
	"testing"

	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestPhantom(t *testing.T) {
	systemstest.Run(t, with(twists.Phantom), []systemstest.Case{
		{Name: "heads swap", Before: `> A B <`, Moves: ".. ..", After: `B < > A`},
		{Name: "heads meet", Before: `. > A . B < .`, Moves: ".. .. ..", After: `. B < . > A .`},
		{Name: "through a body that has just grown", Before: `
			. . . .
			> > A *
			. . . .`, Moves: ". v < ^ .", After: `
			. . A .
			. . ^ .
			. . ^ <`},
		{Name: "blocks still kill", Before: `> A #`, Moves: ".", After: `. . #`},
		{Name: "edges still kill", Before: `. > A`, Moves: ".", After: `. . .`},
	})
}
