package series

import (
	"cmp"
	"slices"
)

// Side is a player or a team in the tally.
type Side struct {
	Team  int   // from 1, or 0 for one who plays alone
	Slots []int // of its players
	Wins  int
	Place int // in the series, from 1; equals share one

	places int // the sum of its places in the rounds
}

// Standings is the sides, best first: by their wins, and then by their places in all the rounds.
func (s Series) Standings() []Side {
	var sides []Side
	for slot, team := range s.Teams {
		if i := slices.IndexFunc(sides, func(side Side) bool { return team > 0 && side.Team == team }); i >= 0 {
			sides[i].Slots = append(sides[i].Slots, slot)
			continue
		}
		side := Side{Team: team, Slots: []int{slot}}
		for _, round := range s.Rounds {
			if side.places += round.Results[slot].Place; round.Results[slot].Won {
				side.Wins++
			}
		}
		sides = append(sides, side)
	}
	slices.SortStableFunc(sides, compareSides)
	for i := range sides {
		if sides[i].Place = i + 1; i > 0 && compareSides(sides[i-1], sides[i]) == 0 {
			sides[i].Place = sides[i-1].Place
		}
	}
	return sides
}

func compareSides(a, b Side) int { return cmp.Or(b.Wins-a.Wins, a.places-b.places) }
