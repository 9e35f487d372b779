package twists_test

import (
	"testing"

	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestPeaceful(t *testing.T) {
	systemstest.Run(t, with(twists.Peaceful), []systemstest.Case{
		{Name: "waits at an edge until it turns", Before: `
			> > A
			. . .`, Moves: ". . v", After: `
			. > v
			. . A`},
		{Name: "of two that want one cell, the first in reading order goes", Before: `
			> B . A <
			. . . . .`, Moves: ".. ..", After: `
			. > B A <
			. . . . .`},
		{Name: "follows a tail that moves", Before: `> A > B .`, Moves: "..", After: `. > A > B`},
		{Name: "waits behind a tail that waits", Before: `
			> A > B
			. . . .`, Moves: "..", After: `
			> A > B
			. . . .`},
		{Name: "boxed in, it gives up its tail", Before: `
			> > v .
			A < < .`, Moves: ". ^", After: `
			A . v .
			^ < < .`},
		{Name: "in a dead end, it turns round", Before: `. . > A #`, Moves: ". . .", After: `. A < . #`},
	})
}
