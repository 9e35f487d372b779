package kit_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists/kit"
)

func TestARaspberryDriftsOnceAStepToAFreeCellUnlessAboutToBeBitten(t *testing.T) {
	g := systemstest.New(t, `> A * . * # * . .`)
	g.Wait(1)
	for _, raspberry := range g.Raspberries {
		for range 2 {
			kit.Drift(g.World, raspberry, raspberry.Position().Step(components.Right))
		}
	}
	g.Want(`> A * . * # . * .`)
}

func TestSpareNumberFillsTheFirstGap(t *testing.T) {
	g := systemstest.New(t, `* * *`)
	g.Raspberries[0].Look.Number, g.Raspberries[1].Look.Number = 3, 1
	if number := kit.SpareNumber(g.World); number != 2 {
		t.Errorf("got %d, want 2", number)
	}
}

func TestAnItemAppearsAndVanishesOnce(t *testing.T) {
	g := systemstest.New(t, `o`)
	food := g.Food[0]
	kit.Announce(g.World, food)
	kit.Vanish(g.World, food)
	kit.Vanish(g.World, food)
	if g.Want(`.`); g.Count(components.Appeared) != 1 || g.Count(components.Vanished) != 1 {
		t.Errorf("events %+v", g.Events)
	}
}
