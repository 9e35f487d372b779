package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestBonusComesWithEveryFifthRaspberry(t *testing.T) {
	g := systemstest.New(t, field, with(twists.Bonus)...)
	g.Step()
	for range 3 {
		feed(g)
	}
	equal(t, "golden ones after four", len(shown(g, components.SpriteGolden)), 0)
	feed(g)
	equal(t, "its points", the(t, g, components.SpriteGolden).Edible.Points, 10)
}

func TestBonusRunsDownAndStaysLongerFurtherOff(t *testing.T) {
	for cell, steps := range map[int]int{5: 20, 15: 24, 95: 29} {
		g := systemstest.New(t, field, append(with(twists.Bonus.With(1)), systemstest.Loaded(systemstest.Dice{"golden": cell}))...)
		g.Step()
		golden := the(t, g, components.SpriteGolden)
		g.Hold(steps - 1)
		equal(t, "points in its last step", golden.Edible.Points, 1)
		equal(t, "urgent", golden.Look.Badges.Has(components.Urgent), true)
		equal(t, "still there", g.Exists(golden), true)
		g.Hold(1)
		equal(t, "there a step later", g.Exists(golden), false)
	}
}

func TestBonusIsWorthMoreAmongFlavours(t *testing.T) {
	g := systemstest.New(t, field, with(twists.Bonus.With(1), twists.Flavours)...)
	g.Step()
	equal(t, "points", the(t, g, components.SpriteGolden).Edible.Points, 200)
}
