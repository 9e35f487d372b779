package systems_test

import (
	"testing"

	"snake/systems"
	"snake/systems/systemstest"
)

func TestLivesAreGivenToEveryPlayer(t *testing.T) {
	g := systemstest.New(t, `> A > B`, systems.Lives(3))
	for _, player := range g.Players {
		if player.Life.Left != 3 {
			t.Errorf("player %d has %d lives, want 3", player.Slot, player.Life.Left)
		}
	}
}
