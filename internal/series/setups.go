package series

import (
	"slices"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

// What ends a round of a series, if its own rules do not.
const (
	targetMeals   = 25
	timerSeconds  = 60  // where there is no food to score with
	lengthSeconds = 120 // where length is the score, and so takes time to win and to lose
)

// mostInParty keeps the modes that are made for a crowd out of the party list.
const mostInParty = 8

// Endless reports whether a round has no end but that its players stop.
func Endless(m *match.Match) bool {
	w := m.World
	nobodyDies := twists.Index(m.Setup.Twists, twists.Peaceful) >= 0
	return w.Round.Target == 0 && w.Round.TimeLimit == 0 && (nobodyDies || w.Players[0].Life.Left == components.Endless)
}

func withEnd(m *match.Match) match.Setup {
	switch {
	case !Endless(m):
		return m.Setup
	case m.World.ByLength():
		return m.Setup.With(twists.Timer.With(lengthSeconds))
	case m.Setup.Raspberries == 0:
		return m.Setup.With(twists.Timer.With(timerSeconds))
	}
	return m.Setup.With(twists.Target.With(targetMeals * m.World.Supply.Worth))
}

// PartyModes are the catalogue's modes for a few snakes.
func PartyModes() []modes.Mode {
	return slices.DeleteFunc(modes.All(), func(mode modes.Mode) bool {
		snakes := mode.Humans + len(mode.Bots)
		return snakes < 2 || snakes > mostInParty
	})
}

// Party is each of the PartyModes that can be played with a setup's seats and teams.
func Party(like match.Setup) (setups []match.Setup) {
	for _, mode := range PartyModes() {
		setup := match.Default(mode)
		if setup.Seats = like.Seats; like.TeamCount() > 0 {
			setup = setup.With(twists.Teams.With(like.TeamCount()))
		}
		if _, err := match.New(setup, nil); err == nil {
			setups = append(setups, setup)
		}
	}
	return setups
}
