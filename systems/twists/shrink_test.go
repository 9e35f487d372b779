package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestShrink(t *testing.T) {
	g := systemstest.New(t, `
		> > v . . *
		. . A . . .
		. . . . . .
		. . . . . .
		. . . > B .
		. . . . . .
		. . . > C .`, with(twists.Shrink.With(4, 4))...)
	g.Hold(7)
	equal(t, "hazards before the warning", len(shown(g, components.SpriteWarning)), 0)
	g.Hold(24)
	equal(t, "hazards for three seconds", len(shown(g, components.SpriteWarning)), 22)
	g.Hold(1)
	equal(t, "cause", g.Players[2].Life.Crash.Cause, "Caught by the closing wall")

	g.Play(".^. ..")
	g.Hold(200) // it is as small as it may be
	g.Want(`
		# # v # # #
		# . v . . #
		# . v . B #
		# . A . ^ #
		# . . . . #
		# . . . . #
		# # # # # #`)
}

func TestShrinkClosesAWarpIntoTheWall(t *testing.T) {
	g := systemstest.New(t, field, with(twists.Shrink.With(4, 4))...)
	gate := g.SpawnItem(components.Position{X: 5, Y: 2}, components.SpriteWarp, 0)
	g.SetWarp(gate, components.WarpTo(components.Position{X: 9}))
	g.Hold(32)
	equal(t, "the warp is there", g.Exists(gate), false)
}
