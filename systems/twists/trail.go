package twists

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// Trail keeps every snake a segment in debt, so its tail never moves.
var Trail = register(Twist{
	ID:    "trail",
	Name:  "Trail",
	About: "Snakes never stop growing.",
	Systems: func(Params) []systems.System {
		return []systems.System{
			{Phase: systems.Setup, Run: func(w *components.World) { w.DeclareNature(components.KeepsGrowing) }},
			{Phase: systems.React, Run: clearBuriedFood},
			{Phase: systems.Judge, Run: keepGrowing},
		}
	},
})

func keepGrowing(w *components.World) {
	for _, snake := range w.Snakes {
		if snake.Body.Owed == 0 {
			snake.Body.Owed = 1
		}
	}
}

// clearBuriedFood takes away food that a trail would cover for good: a locked
// raspberry that a head has passed over, or what a new snake was laid on.
func clearBuriedFood(w *components.World) {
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
