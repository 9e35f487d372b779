package systems

import "snake/components"

// OpeningRaspberries puts a raspberry diagonally next to each head and one in
// the centre, unless the supply is none. It belongs after Spawning.
var OpeningRaspberries = System{Phase: Respawn, Run: placeOpeningRaspberries}

func placeOpeningRaspberries(w *components.World) {
	if w.Round.Step > 0 || w.Supply.Raspberries == 0 {
		return
	}
	for _, snake := range w.Snakes {
		var free []components.Position
		for _, heading := range components.Directions {
			if at := snake.Head.Position().Step(heading).Step(heading.Clockwise()); w.Board.Free(at) {
				free = append(free, at)
			}
		}
		if len(free) > 0 {
			w.SpawnRaspberry(free[w.Roll("opening raspberry", len(free))])
		}
	}
	if centre := w.Board.Centre(); w.Board.Free(centre) {
		w.SpawnRaspberry(centre)
	}
}
