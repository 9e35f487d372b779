package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
	"snake/systems/twists/kit"
)

// cratesAt is plain Snake with a target and crates. Nothing is scattered.
func cratesAt(target components.Position, crates ...components.Position) []systems.System {
	return append(systems.Core(twists.CrateRules()...), kit.AtOpening(func(w *components.World) {
		twists.PlaceCrateTarget(w, target)
		for _, at := range crates {
			twists.PlaceCrate(w, at)
		}
	}))
}

func TestCrates(t *testing.T) {
	systemstest.Run(t, cratesAt(cell(5, 0), cell(2, 0)), []systemstest.Case{
		{Name: "a head pushes it", Before: `> A . . . .`, Moves: ". .", After: `. . > A % ?`},
		{Name: "it opens on the target", Before: `> A . . . .`, Moves: ". . .", After: `. . . > A *`},
		{Name: "it slides over food", Before: `> A . o . .`, Moves: ". .", After: `. > > A % ?`},
		{Name: "a wall stops it", Before: `> A . # . .`, Moves: ".", After: `. . % # . ?`},
		{Name: "the edge stops it", Before: `. . . A < .`, Moves: ". . .", After: `% . . . . ?`},
		{Name: "two heads cannot move it", Before: `> A . B < .`, Moves: "..", After: `. . % . . ?`},
	})
	systemstest.Run(t, cratesAt(cell(5, 0), cell(2, 0), cell(3, 0)), []systemstest.Case{
		{Name: "another crate stops it", Before: `> A . . . .`, Moves: ".", After: `. . % % . ?`},
	})
	systemstest.Run(t, cratesAt(cell(0, 1), cell(2, 0)), []systemstest.Case{
		{Name: "it follows a tail", Before: "> A . v \n . . . B \n . . . .", Moves: "..", After: ". > A % \n ? . . v \n . . . B"},
		{Name: "a body stops it", Before: "> A . v < \n . . . B . \n . . . . .", Moves: "..", After: ". . % v . \n ? . . v . \n . . . B ."},
	})
}

func TestACrateIsWorthFiveRaspberries(t *testing.T) {
	g := systemstest.New(t, `> A . . . .`, cratesAt(cell(3, 0), cell(2, 0))...)
	g.Wait(2)
	equal(t, "points", g.Players[0].Score.Points, 5)
	equal(t, "length", g.Snakes[0].Length(), 3)
}

func TestACrateTellsBotsWhichPushesHelp(t *testing.T) {
	g := systemstest.New(t, `
		> A . . .
		. . . . .
		. . # . .`, cratesAt(cell(4, 2), cell(2, 1))...)
	crate := the(t, g, "crate")
	equal(t, "possible", g.WaysAt(cell(2, 1)).In, components.AllHeadings&^components.Down.Only())
	equal(t, "useful", components.Get(g.World, crate.Entity, components.ErrandType).Headings, components.Right.Only())
}

func TestACrateAgainstTheEdgeIsReplaced(t *testing.T) {
	g := systemstest.New(t, field, with(twists.Crates)...)
	crate := the(t, g, "crate")
	g.MoveItem(crate, cell(3, 4))
	g.MoveItem(the(t, g, "crate-target"), cell(12, 3))
	g.Play(". v . . .")
	equal(t, "pushed to", crate.Position(), cell(3, 5))
	g.Hold(24)
	equal(t, "it is still there", g.Exists(crate), false)
	the(t, g, "crate")
	the(t, g, "crate-target")
}
