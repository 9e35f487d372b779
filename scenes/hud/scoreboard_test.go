package hud_test

import (
	"slices"
	"strings"
	"testing"

	"snake/internal/match"
	_ "snake/scenes/presentation"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/twists"
)

func roundOf(t *testing.T, people, bots int, with ...twists.Twist) *scenetest.Harness {
	setup := match.Default(modes.Multi).With(with...)
	setup.Seats = match.Seats(people, slices.Repeat([]string{"easy"}, bots)...)
	return scenetest.InRound(t, setup)
}

func TestFourCardsLabelEveryGauge(t *testing.T) {
	h := roundOf(t, 2, 2, twists.Lives, twists.Hunger, twists.Bigger)
	for _, label := range []string{"Lives 3", "Health", "Length 3"} {
		if count := strings.Count(h.Text(), label); count != 4 {
			t.Errorf("%q shows %d times in %q", label, count, h.Text())
		}
	}
}

func TestTheScoreboardAddsUpTeams(t *testing.T) {
	h := roundOf(t, 2, 2, twists.Teams, twists.Target.With(500))
	for slot, points := range []int{101, 20, 32, 47} {
		h.Playing().World().Players[slot].Score.Points = points
	}
	h.WantFits()
	h.Want("133", "67", "Target 133/500")
}

func TestTheScoreboardFitsAnyTeams(t *testing.T) {
	for teams := 2; teams <= twists.MaxTeams; teams++ {
		for _, bots := range []int{1, 3, 5, 7, 30} {
			roundOf(t, 1, bots, twists.Teams.With(teams), twists.Lives, twists.Hunger).WantFits()
		}
	}
}

func TestBesideTheRankingOnlyPeopleHaveCards(t *testing.T) {
	h := roundOf(t, 2, 20, twists.Longest, twists.Bigger)
	if h.Want("Length 3 Player 1 3 Length 3 Player 2 3"); strings.Count(h.Text(), "Length 3") != 2 {
		t.Error(h.Text())
	}
}
