package main

import (
	"testing"

	"snake/components"
	"snake/scenes/game/gametest"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestThePluginKeepsToTheGamesRules(t *testing.T) { gametest.Check(t, plugin) }

// starsAt opens a round with three stars in the snake's row, in these columns.
func starsAt(t *testing.T, columns ...int) *systemstest.Game {
	g := systemstest.New(t, `
		> A . . . . .
		. . . . . . .`, systems.Core(twists.Rules(constellation.With(3))...)...)
	for thing, star := range stars.In(g.World) {
		g.MoveItem(thing, components.Position{X: columns[star.number-1]})
	}
	return g
}

func TestStarsInOrderAreWorthMoreAndMore(t *testing.T) {
	g := starsAt(t, 2, 3, 5)
	g.Wait(2)
	gauge, _ := starsGauge(g.World)
	if points := g.Players[0].Score.Points; points != 1+2 || gauge.Value != 2 || g.Count(starCaught) != 1 {
		t.Errorf("two stars gave %d points, and the gauge reads %d", points, gauge.Value)
	}
}

func TestAWrongStarScattersTheRest(t *testing.T) {
	g := starsAt(t, 4, 2, 5)
	g.Step()
	if points, gone := g.Players[0].Score.Points, g.Count(components.Vanished); points != 0 || gone != 2 || stars.Count(g.World) != 3 {
		t.Errorf("%d points, %d stars gone, and %d new ones", points, gone, stars.Count(g.World))
	}
}
