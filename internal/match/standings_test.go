package match_test

import (
	"slices"
	"testing"

	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestStandingsGoByPointsUnlessSurvivalIsTheGame(t *testing.T) {
	setup := match.Default(modes.Multi)
	setup.Seats = match.Seats(4)
	for _, c := range []struct {
		setup match.Setup
		ranks []int
	}{
		{setup, []int{2, 3, 3, 1}},
		{setup.With(twists.Survivor), []int{4, 2, 2, 1}},
	} {
		m := mustOpen(t, c.setup)
		richButOut, winner := m.World.Players[0], m.World.Players[3]
		richButOut.Score.Points, richButOut.Life.Left, winner.Score.Winner = 9, 0, true
		var ranks []int
		for _, player := range m.World.Players {
			ranks = append(ranks, m.Rank(player))
		}
		if !slices.Equal(ranks, c.ranks) || m.Standings()[0] != winner {
			t.Errorf("%s: ranks %v, want %v", c.setup.Key(), ranks, c.ranks)
		}
	}
}
