package series

import (
	"slices"

	"snake/components"
	"snake/internal/match"
	"snake/systems"
)

// Round is what a series keeps of a finished round.
type Round struct {
	Results  []Result  `json:"results"`  // by slot
	Takeouts []Takeout `json:"takeouts"` // the most frequent first
}

// Result is how a round went for one player.
type Result struct {
	Won     bool `json:"won"`
	Place   int  `json:"place"` // of its side, from 1
	Points  int  `json:"points"`
	Length  int  `json:"length"`  // at the end
	Mishaps int  `json:"mishaps"` // deaths that were no other player's doing
}

// Takeout is how often one player died on another's snake. Both are slots.
type Takeout struct {
	By     int `json:"by"`
	Victim int `json:"victim"`
	Times  int `json:"times"`
}

func roundOf(m *match.Match) (r Round) {
	winners := m.Winners()
	lost := m.World.Round.Outcome == components.Lost
	if left := systems.StillIn(m.World); lost && len(left) > 0 { // the people lost a level to its bots
		if leader := systems.Leader(left); leader != nil {
			winners = slices.DeleteFunc(left, func(player *components.Player) bool { return !leader.Allied(player) })
		}
	}
	for _, player := range m.World.Players {
		result := Result{
			Won: slices.Contains(winners, player), Place: m.Rank(player),
			Points: player.Score.Points, Length: player.Length(), Mishaps: player.Life.Deaths,
		}
		switch {
		case result.Won:
			result.Place = 1
		case lost && len(winners) > 0 && result.Place <= m.Rank(winners[0]):
			result.Place++
		}
		for _, culprit := range player.Life.Culprits {
			result.Mishaps -= culprit.Times
			r.Takeouts = append(r.Takeouts, Takeout{By: culprit.Player.Slot, Victim: player.Slot, Times: culprit.Times})
		}
		r.Results = append(r.Results, result)
	}
	slices.SortStableFunc(r.Takeouts, func(a, b Takeout) int { return b.Times - a.Times })
	return r
}

func (r Round) fits(seats int) bool {
	stray := func(t Takeout) bool { return min(t.By, t.Victim) < 0 || max(t.By, t.Victim) >= seats }
	return len(r.Results) == seats && !slices.ContainsFunc(r.Takeouts, stray)
}
