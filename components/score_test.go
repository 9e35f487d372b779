package components_test

import (
	"testing"

	"snake/components"
)

func TestPointsStopAtZero(t *testing.T) {
	score := components.Score{Points: 2}
	equal(t, "change", score.Add(-5), -2)
	equal(t, "points", score.Points, 0)
}
