package systems

import (
	"slices"

	"snake/components"
)

// Stranding works out the snakes' reach again when a part of a level may have lost its last
// snake: one has taken a one-way warp, or a player is out for good.
func Stranding(terrain *components.Terrain) System {
	var exits []components.Position
	for _, gate := range terrain.Gates {
		if gate.Warp == nil && !gate.Random {
			exits = append(exits, gate.At)
		}
	}
	strands := func(event components.Event) bool {
		return event.Kind == components.Warped && slices.Contains(exits, event.At) ||
			event.Kind == components.Died && event.Snake.Player.Life.Out()
	}
	return System{Phase: Respawn, Run: func(w *components.World) {
		if len(w.Snakes) > 0 && slices.ContainsFunc(w.Events, strands) {
			sealUnreachable(w)
		}
	}}
}
