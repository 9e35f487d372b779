package twists_test

import (
	"testing"

	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestRemains(t *testing.T) {
	g := systemstest.New(t, `
		. > > > > > A
		> B . . . . .`, with(twists.Remains.With(1))...)
	g.Play("..")
	g.Want(`
		. o . o . o .
		. > B . . . .`)
	g.Play(".. .^")
	equal(t, "points", g.Players[1].Score.Points, 1)
	equal(t, "length", g.Players[1].Length(), 3)
	g.Hold(6)
	equal(t, "scraps after a second", len(g.Food), 0)
}
