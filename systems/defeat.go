package systems

import (
	"slices"

	"snake/components"
)

// Defeat loses a round as soon as its people and their allies are out, whatever bots are left. It belongs after Ending and Overtime.
var Defeat = System{Phase: Judge, Run: judgeDefeat}

func judgeDefeat(w *components.World) {
	if _, out := PeopleOut(w); !out {
		return
	}
	left := StillIn(w)
	if len(left) > 0 && !slices.ContainsFunc(left, func(player *components.Player) bool { return !player.Control.Bot }) {
		Lose(w, components.NoLivesLeft)
	}
}
