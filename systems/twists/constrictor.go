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

// cellsPerSqueeze is how many new cells there are to each Squeezed event.
const cellsPerSqueeze = 10

// The tag of a round under Constrictor, and the event of a snake that has taken ten more cells.
var (
	ConstrictorTag = components.NewTag("Constrictor")
	Squeezed       = components.NewEventKind()
)

func beginConstricting(w *components.World) {
	components.AttachTag(w, w.Singletons, ConstrictorTag)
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
			if snake.Body.Len()%cellsPerSqueeze == 0 {
				w.Emit(components.Event{Kind: Squeezed, At: snake.Head.Position(), Snake: snake})
			}
		}
	}
	for player, health := range hungry.In(w) {
		if player.Snake != nil {
			health.Left = health.Max
		}
	}
}
