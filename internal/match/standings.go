package match

import (
	"cmp"
	"math"
	"slices"
	"time"

	"snake/components"
)

// Standings is the players, best first: the winners, then whoever lasted longer if that
// is the game, and then the most points. Allies stand together, by what their side has done.
func (m *Match) Standings() []*components.Player {
	sides := m.sideMerits()
	return slices.SortedStableFunc(slices.Values(m.World.Players), func(a, b *components.Player) int {
		return cmp.Or(sides[a.Slot].compare(sides[b.Slot]), a.Team()-b.Team(), m.meritOf(a).compare(m.meritOf(b)))
	})
}

// Rank is the place of a player's side in the Standings, from 1. Equals share one, and so do winners.
func (m *Match) Rank(player *components.Player) int {
	if player.Score.Winner {
		return 1
	}
	place, sides := 1, m.sideMerits()
	var counted []int // teams
	for _, other := range m.World.Players {
		if sides[other.Slot].compare(sides[player.Slot]) < 0 && !slices.Contains(counted, other.Team()) {
			place++
			if other.Side != nil {
				counted = append(counted, other.Team())
			}
		}
	}
	return place
}

// Winners are those who have won, best first. Until the round is over, it is
// the side that heads the Standings alone: who wins if the players stop now.
func (m *Match) Winners() []*components.Player {
	standings, sides := m.Standings(), m.sideMerits()
	first := standings[0]
	rival := func(player *components.Player) bool { return !first.Allied(player) }
	switch {
	case m.World.Round.Over():
		return slices.DeleteFunc(standings, func(player *components.Player) bool { return !player.Score.Winner })
	case slices.ContainsFunc(standings, func(player *components.Player) bool { return rival(player) && sides[player.Slot] == sides[first.Slot] }):
		return nil
	}
	return slices.DeleteFunc(standings, rival)
}

// merit is what a player or a side is ranked by.
type merit struct{ lasted, points int }

// compare puts the better first.
func (a merit) compare(b merit) int {
	return cmp.Or(cmp.Compare(b.lasted, a.lasted), b.points-a.points)
}

func (m *Match) meritOf(player *components.Player) merit {
	lasted := math.MaxInt - 1
	switch {
	case player.Score.Winner:
		lasted = math.MaxInt
	case m.World.Round.Survival && player.Life.Out():
		lasted = player.Life.DiedAt
	}
	return merit{lasted, player.Score.Points}
}

// sideMerits is the merit of each player's side, by slot. A side lasts as long as its last player.
func (m *Match) sideMerits() []merit {
	teams := map[int]merit{}
	for _, player := range m.World.Players {
		team, own := teams[player.Team()], m.meritOf(player)
		teams[player.Team()] = merit{max(team.lasted, own.lasted), team.points + own.points}
	}
	merits := make([]merit, len(m.World.Players))
	for slot, player := range m.World.Players {
		if merits[slot] = m.meritOf(player); player.Side != nil {
			merits[slot] = teams[player.Team()]
		}
	}
	return merits
}

// Lasted is how long a player has been in the round.
func (m *Match) Lasted(player *components.Player) time.Duration {
	if player.Life.Out() {
		return player.Life.DiedAfter
	}
	return m.World.Round.Elapsed
}
