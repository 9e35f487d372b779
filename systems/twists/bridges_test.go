package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func bridgeAt(cell int) []systems.System {
	return append(with(twists.Bridges.With(1)), systemstest.Loaded(systemstest.Dice{"bridge": cell}))
}

const beforeALoop = `
	. . . . . . .
	> > > A . . .
	^ . . . . . .
	^ . . . . . .`

func TestBridges(t *testing.T) {
	systemstest.Run(t, bridgeAt(7+4), []systemstest.Case{
		{Name: "a snake crosses itself", Before: beforeALoop, Moves: ". . v < ^ .", After: `
			. . . . A . .
			. . . . > v .
			. . . . ^ < .
			. . . . . . .`},
		{Name: "beside it a body kills", Before: beforeALoop, Moves: ". v < ^", After: `
			. . . . . . .
			. . . . ? . .
			. . . . . . .
			. . . . . . .`},
		{Name: "heads still meet", Before: ". . . . . . . \n . . > A . B < \n . . . . . . .", Moves: "..", After: `
			. . . . . . .
			. . . . ? . .
			. . . . . . .`},
	})
}

func TestAStarPaysOnceAndOnlyForACrossing(t *testing.T) {
	g := systemstest.New(t, beforeALoop, bridgeAt(7+5)...)
	deck := the(t, g, "bridge")
	feed(g)
	g.Play(". .")
	equal(t, "points for passing", g.Players[0].Score.Points, 1)
	equal(t, "it is an errand", components.Has(g.World, deck.Entity, components.ErrandType), true)
	g.Play("v < ^")
	equal(t, "points for crossing", g.Players[0].Score.Points, 1+3)
	g.Play(". < v >")
	equal(t, "points after more", g.Players[0].Score.Points, 1+3)
	equal(t, "it is an errand still", components.Has(g.World, deck.Entity, components.ErrandType), false)
}
