package systems

import (
	"slices"

	"snake/components"
)

// StillIn lists the players who have a life left.
func StillIn(w *components.World) []*components.Player {
	return slices.DeleteFunc(slices.Clone(w.Players), func(player *components.Player) bool { return player.Life.Out() })
}

// BestScore is the most points that any of the players has.
func BestScore(players []*components.Player) (best int) {
	for _, player := range players {
		best = max(best, player.Score.Points)
	}
	return best
}

// Leader is the one of the players with the most points, or nil if rivals share them.
func Leader(players []*components.Player) (leader *components.Player) {
	best := BestScore(players)
	for _, player := range players {
		if player.Score.Points == best {
			if leader != nil && !leader.Allied(player) {
				return nil
			}
			leader = player
		}
	}
	return leader
}
