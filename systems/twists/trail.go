package twists

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// Trail keeps one segment of growth owed to every snake, so its tail never moves.
var Trail = register(Twist{
	ID:       "trail",
	Name:     "Trail",
	About:    "Snakes never stop growing.",
	Timeless: true,
	Systems: func(Params) []systems.System {
		return []systems.System{
			systems.Declaring(components.KeepsGrowing),
			{Phase: systems.React, Run: clearBuriedFood, ID: "burying"},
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

// clearBuriedFood takes away food that a trail would keep from the snakes for good.
func clearBuriedFood(w *components.World) {
	for food := range components.AllFood.In(w) {
		if buried(w.Board.Traits(food.Position()), food) {
			kit.Vanish(w, food)
		}
	}
}

// buried counts locked food under a trail that is not solid, because a lock opens only on a clear cell.
func buried(cell components.Traits, food *components.Thing) bool {
	return cell.Has(components.IsSegment) && (cell.Has(components.IsSolid) || !food.Is(components.IsEdible))
}
