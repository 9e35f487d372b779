package systems

import (
	"slices"

	"snake/components"
)

// Defeat loses a round as soon as its people and their allies are out, whatever bots are left. It belongs after Ending.
var Defeat = System{Phase: Judge, Run: judgeDefeat}

func judgeDefeat(w *components.World) {
	if _, out := PeopleOut(w); !out || w.Round.Over() {
		return
	}
	left := StillIn(w)
	for _, player := range w.Players {
		if !player.Control.Bot && slices.ContainsFunc(left, player.Allied) {
			return
		}
	}
	Lose(w, components.NoLivesLeft)
}
