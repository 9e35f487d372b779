package twists

import (
	"snake/components"
	"snake/systems"
)

// Constrictor is Battlesnake's ruleset of that name: no raspberries, no hunger, and
// tails that never move. Points come from the cells that a snake covers.
var Constrictor = register(Twist{
	ID:    "constrictor",
	Name:  "Constrictor",
	About: "No raspberries. You grow with every move, and each cell you take is a point.",
	Systems: func(Params) []systems.System {
		return []systems.System{
			{Phase: systems.Setup, Run: beginConstricting},
			{Phase: systems.React, Run: clearRaspberries},
			{Phase: systems.React, Run: clearBuriedFood},
			{Phase: systems.Judge, Run: constrict},
		}
	},
})

func beginConstricting(w *components.World) {
	w.Supply.Raspberries = 0
	w.DeclareNature(components.KeepsGrowing | components.StaysFed)
}

// clearRaspberries takes away those of a given position, which can be eaten only in its first step.
func clearRaspberries(w *components.World) {
	for raspberry := range components.AllRaspberries.In(w) {
		w.RemoveItem(raspberry)
	}
}

// constrict rewards the snakes that have survived a move.
func constrict(w *components.World) {
	for _, snake := range w.Snakes {
		if !snake.Body.Moved {
			continue
		}
		if snake.Body.Owed == 0 {
			snake.Body.Owed = 1
		}
		if snake.Body.Grew && w.Alone(snake.Head) { // a phantom gets nothing for a cell that is taken
			snake.Player.Score.Add(w.Supply.Worth)
		}
	}
	for player, health := range hungry.In(w) {
		if player.Snake != nil {
			health.Left = health.Max
		}
	}
}
