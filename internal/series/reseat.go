package series

import (
	"slices"

	"snake/internal/match"
)

// Reseated is the series with other seats, for when people come and go between its rounds. Former has
// each seat's slot so far, or -1. A newcomer has the results of its team, or else came last in every round.
func (s Series) Reseated(seats []match.Seat, former []int) (Series, error) {
	setups := slices.Clone(s.Setups)
	for i := range setups {
		setups[i].Seats = seats
	}
	next, err := New(s.Wins, s.Seed, setups...)
	if err != nil {
		return s, err
	}
	for _, round := range s.Rounds {
		var moved Round
		for slot, old := range former {
			result := Result{Place: len(round.Results)}
			if old >= 0 {
				result = round.Results[old]
			}
			if mate := slices.Index(s.Teams, next.Teams[slot]); next.Teams[slot] > 0 && mate >= 0 {
				result.Won, result.Place = round.Results[mate].Won, round.Results[mate].Place
			}
			moved.Results = append(moved.Results, result)
		}
		for _, takeout := range round.Takeouts {
			takeout.By, takeout.Victim = slices.Index(former, takeout.By), slices.Index(former, takeout.Victim)
			if takeout.By >= 0 && takeout.Victim >= 0 {
				moved.Takeouts = append(moved.Takeouts, takeout)
			}
		}
		next.Rounds = append(next.Rounds, moved)
	}
	return next, nil
}
