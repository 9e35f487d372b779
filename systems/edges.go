package systems

import "snake/components"

// Edges crashes the heads that have left the board.
var Edges = System{Phase: Collide, Run: crashAtEdges}

func crashAtEdges(w *components.World) {
	for _, snake := range w.Snakes {
		if at := snake.Head.Position(); !w.Board.Contains(at) {
			*snake.Crash = components.Crash{Cause: components.HitEdge, At: at}
		}
	}
}
