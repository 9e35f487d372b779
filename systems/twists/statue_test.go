package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestStatue(t *testing.T) {
	g := systemstest.New(t, `
		v . . . . . . . . . . . . . .
		> > > > > A * . . . . . . . .`, with(twists.Statue.With(4))...)
	g.Wait(8)
	g.Want(`
		# . . . . . . . . . . . . . .
		# # # . . . > > > > > > > A .`)
	stone := shown(g, components.SpriteStone)[0]
	equal(t, "cracked at first", stone.Look.Badges.Has(components.Cracked), false)

	g.Hold(24)
	equal(t, "cracked at last", stone.Look.Badges.Has(components.Cracked), true)
	equal(t, "stones", len(g.Items), 4)
	g.Hold(1)
	equal(t, "stones after four seconds", len(g.Items), 0)
}
