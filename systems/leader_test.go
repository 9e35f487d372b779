package systems_test

import (
	"testing"

	"snake/systems"
	"snake/systems/systemstest"
)

func TestTheLeaderHasMoreThanAnyOther(t *testing.T) {
	const nobody = -1
	for points, want := range map[[3]int]int{{1, 3, 2}: 1, {1, 1, 2}: 2, {3, 1, 3}: nobody, {}: nobody} {
		g, got := systemstest.New(t, `> A > B > C`), nobody
		for slot, p := range points {
			g.Players[slot].Score.Add(p)
		}
		if leader := systems.Leader(g.Players); leader != nil {
			got = leader.Slot
		}
		if got != want {
			t.Errorf("with %v the leader is %d, want %d", points, got, want)
		}
	}
}
