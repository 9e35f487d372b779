package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestPortals(t *testing.T) {
	systemstest.Run(t, with(twists.Portals), []systemstest.Case{
		{Name: "in at one, out of the other, and both are gone", Before: `
			> > A * . .
			. * . . . .`, Moves: ". .", After: `
			. > > . . .
			. > A . . .`},
		{Name: "each pair keeps to itself", Before: `
			> A * . . *
			. * . . * .`, Moves: ".", After: `
			> > . . . A
			. * . . * .`},
		{Name: "two snakes change places", Before: `
			> A * . . . .
			. . . . * B <`, Moves: "..", After: `
			> > B . . . .
			. . . . A < <`},
		{Name: "a raspberry without a partner is plain", Before: `> A * .`, Moves: ".", After: `> > A .`},
	})
}

func TestPortalsScoreOnceAndComeBackInPairs(t *testing.T) {
	one := systems.System{Phase: systems.Setup, Run: func(w *components.World) { w.Supply.Raspberries = 1 }}
	g := systemstest.New(t, field, append([]systems.System{one}, with(twists.Portals)...)...)
	equal(t, "raspberries", len(g.Raspberries), 2)
	g.Step()
	equal(t, "points", g.Players[0].Score.Points, 1)
	equal(t, "new raspberries", g.Count(components.Placed), 2)
}

func TestPortalsFollowAMovingEnd(t *testing.T) {
	g := systemstest.New(t, `
		> A . * .
		* . . . .`, with(twists.Portals)...)
	g.MoveItem(g.Raspberries[1], components.Position{X: 3, Y: 1})
	g.Play(". .")
	g.Want(`
		. > > . .
		. . . A .`)
}

func TestNewPortalsKeepACellApart(t *testing.T) {
	two := systems.System{Phase: systems.Setup, Run: func(w *components.World) {
		w.Supply.Raspberries, w.Supply.Planned = 2, []components.Position{{X: 4, Y: 0}, {X: 5, Y: 0}, {X: 3, Y: 1}, {X: 4, Y: 1}}
	}}
	g := systemstest.New(t, `
		> A . . . . . . . . . .
		. . . . . . . . . . . .`, append([]systems.System{two}, with(twists.Portals)...)...)
	equal(t, "raspberries", len(g.Raspberries), 4)
	for i, a := range g.Raspberries {
		for _, b := range g.Raspberries[:i] {
			if across := a.Position().X - b.Position().X; -1 <= across && across <= 1 {
				t.Errorf("portals touch:\n%s", systemstest.Draw(g.World))
			}
		}
	}
}
