package systems

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// stock is the raspberries that count towards the Supply: all but those that a level has laid out.
var stock = components.NewQuery[components.Thing](filter.And(
	filter.Contains(components.RaspberryTag), filter.Not(filter.Contains(components.LaidTag)),
))

// RaspberryTopic is the decision that places a raspberry; its answer is a cell's index.
const RaspberryTopic components.Topic = "raspberry"

// Restock keeps the supply of raspberries on the board. With no free cell they wait.
var Restock = System{Phase: Respawn, Run: func(w *components.World) { restock(w, anyFreeCell) }}

// RestockAwayFromHeads is a Restock that leaves the four cells beside each head empty.
var RestockAwayFromHeads = System{Phase: Respawn, Run: func(w *components.World) { restock(w, cellAwayFromHeads) }}

// cellPicker decides where a raspberry goes, if it has anywhere to go.
type cellPicker func(*components.World) (components.Position, bool)

func restock(w *components.World, pick cellPicker) {
	for stock.Count(w) < w.Supply.Raspberries && w.Board.FreeCount() > 0 {
		at, ok := nextRaspberry(w, pick)
		if !ok {
			return
		}
		w.SpawnRaspberry(at)
	}
}

func nextRaspberry(w *components.World, pick cellPicker) (components.Position, bool) {
	if planned := w.Supply.Planned; len(planned) > 0 {
		w.Supply.Planned = planned[1:]
		if w.Board.Free(planned[0]) {
			return planned[0], true
		}
	}
	return pick(w)
}

func anyFreeCell(w *components.World) (components.Position, bool) {
	return w.PickCell(RaspberryTopic, nil)
}

// cellAwayFromHeads does not look across joined edges, since Battlesnake's engine does not.
func cellAwayFromHeads(w *components.World) (components.Position, bool) {
	return w.PickCell(RaspberryTopic, func(cell components.Position) bool {
		for _, snake := range w.Snakes {
			for _, heading := range components.Directions {
				if snake.Head.Position().Step(heading) == cell {
					return false
				}
			}
		}
		return true
	})
}
