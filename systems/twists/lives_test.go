package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestLives(t *testing.T) {
	g := systemstest.New(t, `
		. . . . . . . .
		. . . . . > > A`, with(twists.Lives.With(2))...)
	player := g.Players[0]

	g.Play(".")
	equal(t, "outcome after one death", g.Round.Outcome, components.Unfinished)
	equal(t, "gauge", player.Score.Gauges[0], components.Gauge{Label: "Lives", Value: 1})

	for g.Round.Step < 100 && !g.Round.Over() {
		g.Step()
	}
	equal(t, "outcome", g.Round.Outcome, components.Lost)
	equal(t, "deaths", player.Life.Deaths, 2)
}
