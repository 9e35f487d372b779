package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestAPlayerWithNoPlaceLeftIsOut(t *testing.T) {
	g := systemstest.New(t, `* A # . #`, systems.Core(systems.EndlessLives)...)
	g.Wait(1)
	g.SpawnItem(components.Position{}, components.SpriteWall, components.IsSolid)
	if g.Wait(39); g.Round.Over() {
		t.Fatal("it gave up before five seconds")
	}
	if g.Wait(1); g.Round.Outcome != components.Lost {
		t.Errorf("the round is %s", g.Round.Outcome)
	}
}

func TestAPlayerWhoWasWalledInReturnsOutside(t *testing.T) {
	g := systemstest.New(t, `A # . . . . . .`, systems.EndlessLives,
		systems.Movement, systems.Collision, systems.Death, systems.Reach, systems.Spawning, systems.GivingUp)
	g.Wait(1 + 40)
	if mark := g.Players[0].Life.Spot; mark.X < 2 {
		t.Fatalf("its mark is at %v", mark)
	}
	for len(g.Snakes) == 0 && g.Round.Step < 20*8 {
		g.Wait(1)
	}
	if len(g.Snakes) == 0 {
		t.Error("it has not returned")
	}
}
