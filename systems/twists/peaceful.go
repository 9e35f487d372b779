package twists

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// Peaceful lets nobody die. A blocked snake waits, and one that is boxed in
// gives up its tail until there is a way out.
var Peaceful = register(Twist{
	ID:    "peaceful",
	Name:  "Peaceful",
	About: "Nobody dies. A blocked snake waits.",
	Systems: func(Params) []systems.System {
		return []systems.System{
			kit.Reversing,
			{Phase: systems.Steer, Run: func(w *components.World) { kit.HoldBack(w, kit.MustGiveWay) }, ID: "giving way"},
			{Phase: systems.Move, Run: freeBoxedIn},
			{Phase: systems.React, Run: cancelCrashes},
		}
	},
})

func freeBoxedIn(w *components.World) {
	for _, snake := range w.Snakes {
		if snake.Body.Moved || snake.Body.Resting || !boxedIn(w, snake) {
			continue
		}
		if snake.Body.Len() >= components.MinLength {
			snake.Body.Owed = -1
		} else {
			kit.Reverse(w, snake.Player) // a dead end of walls
		}
	}
}

// boxedIn leaves out the way back, which no player can take even if the neck is not solid.
func boxedIn(w *components.World, snake *components.Snake) bool {
	for _, heading := range components.Directions {
		to := w.Board.Next(snake.Head.Position(), heading)
		open := !w.Stops(snake, to) && !w.Barred(to, heading)
		if open && heading != snake.Body.Entered.Opposite() {
			return false
		}
	}
	return true
}

func cancelCrashes(w *components.World) {
	for _, snake := range w.Snakes {
		*snake.Crash = components.Crash{}
	}
}
