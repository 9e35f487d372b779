package systems

import (
	"math/rand/v2"
	"slices"

	"snake/components"
)

// GivingUp handles players who wait on a board with no snake and no place for one within reach.
// They return in the largest open area, or are out if that has no place either. It belongs after Spawning.
var GivingUp = System{Phase: Respawn, Run: giveUp, OncePerStep: true, ID: "giving up"}

func giveUp(w *components.World) {
	stuck := func(player *components.Player) bool { return overdue(w, player, 2*spotWait) }
	if len(w.Snakes) > 0 || !slices.ContainsFunc(w.Players, stuck) {
		return
	}
	if _, ok := anyPlace(w); ok {
		return
	}
	SealUnreachable(w)
	place, ok := anyPlace(w)
	for _, player := range w.Players {
		switch {
		case !waiting(player):
		case ok:
			moveSpot(w, player, place.At)
		default:
			player.Life.Left = 0
		}
	}
}

func anyPlace(w *components.World) (components.Pose, bool) {
	return decidePose(w, "any place", func(dice *rand.Rand) (components.Pose, bool) {
		return returnPose(w, dice, 1, w.Board.Cells())
	})
}
