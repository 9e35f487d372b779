package systems

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// LevelWarps are the warps that are not food too.
var LevelWarps = components.ThingsWith(components.WarpType, filter.Not(filter.Contains(components.EdibleType)))

// Build lays out a level. Its starts take the place of the mode's.
func Build(terrain *components.Terrain) System {
	return System{Phase: Setup, Run: func(w *components.World) {
		if terrain.Wraps {
			w.Board.JoinEdges()
		}
		for _, at := range terrain.Walls {
			w.SpawnItem(at, components.SpriteWall, components.IsSolid)
		}
		for _, gate := range terrain.Gates {
			if gate.Random {
				buildRandomWarp(w, gate.At)
			} else {
				buildGate(w, gate)
			}
		}
		w.Supply.Starts = terrain.Starts
		w.Supply.Coiled = w.Supply.Coiled || terrain.Coiled
	}}
}

func buildGate(w *components.World, gate components.Gate) {
	item := w.SpawnItem(gate.At, components.SpriteWarpExit, 0)
	*item.Color, item.Look.Number = components.Color(gate.Pair), gate.Pair
	if gate.Warp != nil {
		item.Look.Sprite = components.SpriteWarp
		w.SetWarp(item, *gate.Warp)
	}
}
