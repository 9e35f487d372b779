package twists

import (
	"snake/components"
	"snake/systems"
)

// Trail keeps every snake a segment in debt, so its tail never moves.
var Trail = register(Twist{
	ID:    "trail",
	Name:  "Trail",
	About: "Snakes never stop growing.",
	Systems: func(Params) []systems.System {
		return []systems.System{
			{Phase: systems.Setup, Run: func(w *components.World) { w.DeclareNature(components.KeepsGrowing) }},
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
