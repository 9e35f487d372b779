package systems

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// edgeChecked are the heads. One whose Position is off the board gets a Crash.
var edgeChecked = components.NewQuery[components.Snake](filter.Contains(
	components.PositionType, components.CrashType,
))

// Edges crashes the heads that have left the board.
var Edges = System{Phase: Collide, Run: crashAtEdges}

func crashAtEdges(w *components.World) {
	for snake := range edgeChecked.In(w) {
		if at := snake.Head.Position(); !w.Board.Contains(at) {
			*snake.Crash = components.Crash{Cause: components.HitEdge, At: at}
		}
	}
}
