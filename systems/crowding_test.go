package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestSnakesThatFillTheBoardAndLiveEndTheRound(t *testing.T) {
	g := systemstest.New(t, `> A * * B <`, systems.Movement, systems.Eating, systems.Growth, systems.Crowding)
	g.Players[1].Score.Points = 1
	if g.Wait(1); g.Round.Over() {
		t.Fatal("they had no step in which to crash")
	}
	if g.Hold(1); g.Round.Reason != components.BoardFull || !g.Players[1].Score.Winner {
		t.Errorf("the round is %s: %q", g.Round.Outcome, g.Round.Reason)
	}
}

func TestOnlyWhatGoesAwayWithinReachPutsTheEndOff(t *testing.T) {
	for x, over := range map[int]bool{0: false, 6: true} {
		stone := systems.System{Phase: systems.Setup, Run: func(w *components.World) {
			w.SpawnItem(components.Position{X: 6 - x}, components.SpriteWall, components.IsSolid)
			w.SpawnItem(components.Position{X: x}, components.SpriteStone, components.IsSolid|components.IsFleeting)
		}}
		if g := systemstest.New(t, `. > A B < # .`, stone, systems.Reach, systems.Crowding); g.Round.Over() != over {
			t.Errorf("with a stone in column %d the round is %s", x, g.Round.Outcome)
		}
	}
}

func TestAHungrySnakeIsLeftToStarve(t *testing.T) {
	g := systemstest.New(t, `> A * * B <`, systems.Movement, systems.Eating, systems.Growth, systems.Crowding)
	components.Attach(g.World, g.Players[0].Entity, components.HungerType, components.Hunger{Left: 5, Max: 5})
	g.Wait(1)
	if g.Hold(1); g.Round.Over() {
		t.Errorf("the round is %s", g.Round.Outcome)
	}
}

func TestASnakeThatPilesUpOnItselfEndsTheRound(t *testing.T) {
	g := systemstest.New(t, `
		> A .
		. . .`, systems.Movement, systems.Growth, systems.Crowding)
	g.Board.JoinEdges()
	g.Snakes[0].Lengthen(100)
	if g.Wait(4*6 - 2); g.Round.Over() {
		t.Fatal("it ended too soon")
	}
	if g.Wait(1); g.Round.Reason != components.BoardFull {
		t.Errorf("the round is %s at length %d", g.Round.Outcome, g.Snakes[0].Body.Len())
	}
}
