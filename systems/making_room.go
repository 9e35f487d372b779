package systems

import "snake/components"

// MakingRoom takes food off the spot of a player who has waited long to return,
// since food may fill every free cell. It belongs before Spawning.
var MakingRoom = System{Phase: Respawn, Run: makeRoom, OncePerStep: true, ID: "making room"}

func makeRoom(w *components.World) {
	for _, player := range w.Players {
		if player.Snake != nil || !overdue(w, player, spotWait) {
			continue
		}
		for thing := range w.Board.Things(player.Life.Spot) {
			if thing.Edible != nil {
				removeFood(w, thing)
			}
		}
	}
}
