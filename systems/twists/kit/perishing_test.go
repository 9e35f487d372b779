package kit_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists/kit"
)

func TestAnItemWearsItsBadgeForTwoSecondsAndGoes(t *testing.T) {
	g := systemstest.New(t, `o . #`, kit.Perishing, kit.Perishing)
	food, block := g.Items[0], g.Items[1]
	kit.Perish(g.World, food, 40, components.Urgent)
	kit.Perish(g.World, block, 1, components.Cracked)
	if block.IsWall() {
		t.Error("what will go is still a wall")
	}
	if g.Wait(23); food.Look.Badges != 0 {
		t.Error("the badge came early")
	}
	if g.Wait(1); food.Look.Badges != components.Urgent {
		t.Error("the badge is late")
	}
	g.Wait(15)
	g.Want(`o . .`)
	g.Wait(1)
	if g.Want(`. . .`); g.Count(components.Vanished) != 1 {
		t.Error("it must be seen to go, once")
	}
}
