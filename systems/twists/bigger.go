package twists

import (
	"snake/components"
	"snake/systems"
)

// Bigger spares the strictly longest of the snakes whose heads enter one cell.
// Heads that change places have each hit a neck, and both still crash.
var Bigger = register(Twist{
	ID:    "bigger",
	Name:  "Bigger wins",
	About: "When heads meet on one cell, the longer snake lives.",
	Systems: func(Params) []systems.System {
		return []systems.System{
			systems.Declaring(components.WinsByLength),
			{Phase: systems.React, Run: spareLongest},
		}
	},
})

func spareLongest(w *components.World) {
	for _, snake := range w.Snakes {
		if snake.Crash.Cause == components.HitHead && longestOnCell(w, snake) {
			*snake.Crash = components.Crash{}
		}
	}
}

func longestOnCell(w *components.World, snake *components.Snake) bool {
	for thing := range w.Board.Things(snake.Head.Position()) {
		if thing == snake.Head || !thing.Is(components.IsHead) || w.Passes(snake, thing) {
			continue
		}
		rival := thing.Snake
		fellAnyway := rival.Crashed() && rival.Crash.Cause != components.HitHead
		if !fellAnyway && rival.Length() >= snake.Length() {
			return false
		}
	}
	return true
}
