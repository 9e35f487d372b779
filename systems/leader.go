package systems

import (
	"slices"

	"snake/components"
)

// Contested reports whether the round has rivals: more than a lone player, or one side.
func Contested(w *components.World) bool {
	return slices.ContainsFunc(w.Players, func(player *components.Player) bool { return !player.Allied(w.Players[0]) })
}

// StillIn lists the players who have a life left, and their allies.
func StillIn(w *components.World) []*components.Player {
	return slices.DeleteFunc(slices.Clone(w.Players), func(player *components.Player) bool {
		return !slices.ContainsFunc(w.Players, func(ally *components.Player) bool { return player.Allied(ally) && !ally.Life.Out() })
	})
}

// BestScore is the most points that any of the players has, together with its allies among them.
func BestScore(players []*components.Player) (best int) {
	for _, player := range players {
		best = max(best, player.SidePoints(players))
	}
	return best
}

// Leader is one of the players with the BestScore, or nil if rivals share it.
func Leader(players []*components.Player) (leader *components.Player) {
	best := BestScore(players)
	for _, player := range players {
		if player.SidePoints(players) == best {
			if leader != nil && !leader.Allied(player) {
				return nil
			}
			leader = player
		}
	}
	return leader
}
