package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func keep(raspberries int) systems.System {
	return systems.System{Phase: systems.Setup, Run: func(w *components.World) { w.Supply.Raspberries = raspberries }}
}

func TestRestock(t *testing.T) {
	systemstest.Run(t, systems.Core(keep(1)), []systemstest.Case{
		{Name: "the last free cell gets the raspberry", Before: `> A * .`, Moves: ".", After: `> > A *`},
		{Name: "with no free cell it waits", Before: `> A * o`, Moves: ".", After: `> > A o`},
	})
}

func TestASharedRaspberryIsReplacedOnce(t *testing.T) {
	g := systemstest.New(t, `. > A * B < .`, systems.Core(keep(1))...)
	if g.Wait(1); g.Count(components.Placed) != 1 {
		t.Errorf("%d raspberries placed, want 1", g.Count(components.Placed))
	}
}

func TestAPlannedCellThatIsTakenFallsToChance(t *testing.T) {
	g := systemstest.New(t, `> A .`, systems.Restock, keep(1), systems.FirstRaspberryAt(0, 0))
	g.Want(`> A *`)
}

func TestOtherFoodIsNoPartOfTheSupply(t *testing.T) {
	systemstest.New(t, `> A o .`, systems.Restock, keep(1)).Want(`> A o *`)
}

func TestAPlannedCellIsUsedOnce(t *testing.T) {
	g := systemstest.New(t, `. . . .`, systems.Restock, keep(1), systems.FirstRaspberryAt(1, 0))
	g.RemoveItem(g.Raspberries[0])
	g.Tape = systemstest.Dice{systems.RaspberryTopic: 3}
	g.Wait(1)
	g.Want(`. . . *`)
}

func TestRestockAwayFromHeadsWaitsForACellThatIsBesideNoHead(t *testing.T) {
	systemstest.New(t, `
		. . .
		> A .
		. . .`, systems.RestockAwayFromHeads, keep(7)).Want(`
		* . *
		> A .
		* . *`)
}
