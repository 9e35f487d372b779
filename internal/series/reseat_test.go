package series_test

import (
	"slices"
	"testing"

	"snake/internal/match"
	"snake/internal/series"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestWinsFollowTheirPlayersAndTeamsIntoNewSeats(t *testing.T) {
	winsBySlot := func(setup match.Setup, seats []match.Seat) []int {
		setup.Seats = match.Seats(3)
		s, err := series.New(3, 1, setup)
		if err != nil {
			t.Fatal(err)
		}
		s.Rounds = []series.Round{{
			Results:  []series.Result{{Place: 2}, {Won: true, Place: 1}, {Place: 2}},
			Takeouts: []series.Takeout{{By: 1, Victim: 0, Times: 1}, {By: 1, Victim: 2, Times: 1}},
		}}
		if s, err = s.Reseated(seats, []int{-1, 1, 2}); err != nil || !slices.Equal(s.Rounds[0].Takeouts, []series.Takeout{{By: 1, Victim: 2, Times: 1}}) {
			t.Fatalf("%v, with the take-outs %v", err, s.Rounds[0].Takeouts)
		}
		wins := make([]int, len(seats))
		for _, side := range s.Standings() {
			for _, slot := range side.Slots {
				wins[slot] = side.Wins
			}
		}
		return wins
	}
	if wins := winsBySlot(match.Default(modes.Multi), match.Seats(3)); !slices.Equal(wins, []int{0, 1, 0}) {
		t.Errorf("alone, they have %v", wins)
	}
	if wins := winsBySlot(match.Default(modes.Multi).With(twists.Teams), []match.Seat{{Team: 2}, {Team: 2}, {Team: 1}}); !slices.Equal(wins, []int{1, 1, 0}) {
		t.Errorf("in teams, they have %v", wins)
	}
}
