package components_test

import (
	"fmt"
	"testing"

	"snake/components"
)

func TestPointsStopAtZero(t *testing.T) {
	score := components.Score{Points: 2}
	equal(t, "change", score.Add(-5), -2)
	equal(t, "points", score.Points, 0)
}

func TestTheLeaderHasMoreThanAnyOther(t *testing.T) {
	const nobody = -1
	for points, want := range map[[3]int]int{{1, 3, 2}: 1, {1, 1, 2}: 2, {3, 1, 3}: nobody, {}: nobody} {
		w, got := newWorld(4, 4), nobody
		for _, p := range points {
			w.SpawnPlayer(components.Control{}, 0).Score.Add(p)
		}
		if leader := components.Leader(w.Players); leader != nil {
			got = leader.Slot
		}
		equal(t, fmt.Sprint(points), got, want)
	}
}
