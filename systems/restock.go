package systems

import "snake/components"

// RaspberryTopic is the decision that places a raspberry; its answer is a cell's index.
const RaspberryTopic components.Topic = "raspberry"

// Restock keeps the supply of raspberries on the board. With no free cell they wait.
var Restock = System{Phase: Respawn, Run: restock}

func restock(w *components.World) {
	for len(w.Raspberries) < w.Supply.Raspberries && w.Board.FreeCount() > 0 {
		at, ok := nextRaspberry(w)
		if !ok {
			return
		}
		w.SpawnRaspberry(at)
	}
}

func nextRaspberry(w *components.World) (components.Position, bool) {
	if planned := w.Supply.Planned; len(planned) > 0 {
		w.Supply.Planned = planned[1:]
		if w.Board.Free(planned[0]) {
			return planned[0], true
		}
	}
	return w.PickCell(RaspberryTopic, nil)
}
