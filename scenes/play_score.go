package scenes

import (
	"slices"
	"strings"

	"snake/internal/lang"
	"snake/internal/mix"
	"snake/internal/store"
)

// scoreToBeat is the best of other rounds: a continued round may be in the scores itself.
func (r *round) scoreToBeat() int {
	for _, score := range r.app.Store.Scores(r.key) {
		if score.Round != r.saved.ID && !r.recorder.Practice {
			return score.Points
		}
	}
	return 0
}

// beats reports whether points pass an earlier best. A first score passes none.
func beats(points, best int) bool { return best > 0 && points > best }

// beatsBest reports whether a person has passed an earlier best score.
func (r *round) beatsBest() bool {
	return slices.ContainsFunc(r.steering.people, func(who person) bool { return beats(who.player.Score.Points, r.best) })
}

// enterScores enters each person's points as they stand, and gives the best place
// among them, or 0. Entering a round again replaces its entries.
func (r *round) enterScores() (bestPlace int) {
	if r.recorder.Practice {
		return 0
	}
	for _, who := range r.steering.people {
		place := r.app.Store.AddScore(r.key, store.Score{
			Round: r.saved.ID, Slot: who.player.Slot, Name: seatName(r.setup(), who.player.Slot), Date: r.app.Now,
			Points: who.player.Score.Points, Length: who.player.Length(), Time: r.world().Round.Elapsed,
		})
		if place > 0 && (bestPlace == 0 || place < bestPlace) {
			bestPlace = place
		}
	}
	return bestPlace
}

func (p *play) praise(place int) string {
	var praise []string
	switch {
	case p.recorder.Practice:
		return lang.T("Practice is not scored")
	case place == 1 && (p.best == 0 || p.beatsBest()):
		praise = append(praise, lang.T("New best!"))
	case place > 0:
		praise = append(praise, lang.T("Number %d in your top ten", place))
	}
	if p.setup().Day != "" {
		if streak := mix.Streak(p.app.Store, p.app.Now); streak > 0 {
			praise = append(praise, lang.T("Days in a row: %d", streak))
		}
	}
	return strings.Join(praise, "\n")
}
