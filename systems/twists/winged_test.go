package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestWinged(t *testing.T) {
	const downRight = 0
	rules := append(with(twists.Winged.With(1)), systemstest.Loaded(systemstest.Dice{"flight": downRight}))
	systemstest.Run(t, rules, []systemstest.Case{
		{Name: "flies on a diagonal", Before: `
			* . . .
			. . . .
			. . . .`, Moves: ". .", After: `
			. . . .
			. . . .
			. . * .`},
		{Name: "bounces off an edge", Before: `
			* . . .
			. . . .`, Moves: ". .", After: `
			. . * .
			. . . .`},
		{Name: "bounces off a block", Before: `
			. * . .
			. . # .`, Moves: ".", After: `
			. . . .
			* . # .`},
		{Name: "keeps still for the bite", Before: `
			> A . * .
			. . . . .`, Moves: ". .", After: `
			. > > A .
			. . . . .`},
	})
}

func TestWingedWaitsBetweenMoves(t *testing.T) {
	g := systemstest.New(t, "* .\n. .", with(twists.Winged.With(3))...)
	g.Wait(2)
	g.Want("* .\n. .")
	g.Wait(1)
	g.Want(". .\n. *")
	equal(t, "wings", g.Raspberries[0].Look.Badges, components.Winged)
}
