package match

import (
	"cmp"
	"math"
	"slices"

	"snake/components"
)

// Standings is the players, best first: the winners, then whoever lasted longer
// if that is the game, and then the most points.
func (m *Match) Standings() []*components.Player {
	return slices.SortedStableFunc(slices.Values(m.World.Players), m.byStanding())
}

// Rank is a player's place in the Standings, from 1. Equals share one, and so do winners.
func (m *Match) Rank(player *components.Player) int {
	if player.Score.Winner {
		return 1
	}
	place, compare := 1, m.byStanding()
	for _, other := range m.World.Players {
		if compare(other, player) < 0 {
			place++
		}
	}
	return place
}

// Winners are those who have won, best first. Until the round is over, it is
// the side that heads the Standings alone: who wins if the players stop now.
func (m *Match) Winners() []*components.Player {
	standings := m.Standings()
	first := standings[0]
	rival := func(player *components.Player) bool { return !first.Allied(player) }
	switch {
	case m.World.Round.Over():
		return slices.DeleteFunc(standings, func(player *components.Player) bool { return !player.Score.Winner })
	case slices.ContainsFunc(standings, func(player *components.Player) bool { return rival(player) && m.byStanding()(first, player) == 0 }):
		return nil
	}
	return slices.DeleteFunc(standings, rival)
}

func (m *Match) byStanding() func(a, b *components.Player) int {
	lasted := func(player *components.Player) int {
		switch {
		case player.Score.Winner:
			return math.MaxInt
		case m.World.Round.Survival && player.Life.Out():
			return player.Life.DiedAt
		}
		return math.MaxInt - 1
	}
	return func(a, b *components.Player) int {
		return cmp.Or(cmp.Compare(lasted(b), lasted(a)), b.Score.Points-a.Score.Points)
	}
}
