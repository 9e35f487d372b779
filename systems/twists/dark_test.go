package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestDark(t *testing.T) {
	g := systemstest.New(t, `> A * * * . *`, with(twists.Dark)...)
	head := g.Snakes[0].Head.Look
	equal(t, "dark", components.Has(g.World, g.Singletons, twists.DarkTag), true)
	equal(t, "a raspberry's glow", g.Raspberries[0].Look.Glow, 2)
	equal(t, "glow at first", head.Glow, 4)
	g.Step()
	equal(t, "after a raspberry", head.Glow, 6)
	g.Wait(2)
	equal(t, "at its brightest", head.Glow, 8)
	g.Hold(8)
	equal(t, "a second later", head.Glow, 7)
	g.Hold(20 * 8)
	equal(t, "much later", head.Glow, 4)
}
