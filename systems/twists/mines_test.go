package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// minefield lays a mine at 10,2 and stops a step short of lighting it.
func minefield(t *testing.T, more ...twists.Twist) *systemstest.Game {
	g := systemstest.New(t, `
		. . . . . . . . . . . . .
		. > A * . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .`, append(with(append(more, twists.Mines)...), systemstest.Loaded(systemstest.Dice{"mine": 2*13 + 10}))...)
	g.Wait(5)
	return g
}

func TestMinesWarnThenKill(t *testing.T) {
	g := minefield(t)
	mine := the(t, g, components.SpriteMine)
	equal(t, "fuse before", mine.Look.Number, 0)
	g.Step()
	g.Want(`
		. . . . . . . . . . . . .
		. . . . . . > > A ! ! ! .
		. . . . . . . . . ! # ! .
		. . . . . . . . . ! ! ! .
		. . . . . . . . . . . . .`)
	for fuse := 3; fuse > 0; fuse-- {
		equal(t, "fuse", mine.Look.Number, fuse)
		equal(t, "deaths", g.Players[0].Life.Deaths, 0)
		g.Step()
	}
	equal(t, "cause", g.Players[0].Life.Crash.Cause, "Blown up by a mine")
	equal(t, "items left", len(g.Items), 0)
}

func TestMinesSpareABodyWhoseHeadIsClear(t *testing.T) {
	g := minefield(t)
	g.Play(". . ^ <")
	equal(t, "explosions", g.Count(components.Exploded), 1)
	g.Want(`
		. . . . . . . . A < . . .
		. . . . . . . . . ^ . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .`)
}

func TestMinesAreLaidOutOfRange(t *testing.T) {
	g := systemstest.New(t, field, with(twists.Mines)...)
	g.Step()
	equal(t, "near a head", g.HeadWithin(6, the(t, g, components.SpriteMine).Position()), false)
}
