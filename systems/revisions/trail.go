package revisions

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// firstBurying left food under a trail that is not solid, even if it was locked.
var firstBurying = []systems.System{{Phase: systems.React, Run: clearFoodUnderSolidNecks}}

func clearFoodUnderSolidNecks(w *components.World) {
	for _, snake := range w.Snakes {
		for _, segment := range snake.Body.Segments() {
			for thing := range w.Board.Things(segment.Position()) {
				if thing.Edible != nil && segment.Is(components.IsSolid) {
					kit.Vanish(w, thing)
				}
			}
			if w.Age(snake.Head) > 1 {
				break // only the neck is on a new cell
			}
		}
	}
}
