package twists

import (
	"snake/components"
	"snake/systems"
)

// Wrap joins each edge to the opposite one.
var Wrap = register(Twist{
	ID:       "wrap",
	Name:     "Wrap",
	About:    "Leave by one edge, come back by the opposite one.",
	Timeless: true,
	Systems: func(Params) []systems.System {
		return []systems.System{{Phase: systems.Setup, Run: joinEdges}}
	},
})

func joinEdges(w *components.World) { w.Board.JoinEdges() }
