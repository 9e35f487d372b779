package tiles

import (
	"snake/components"
	"snake/systems"
)

const movesLabel = "Moves"

// CountingMoves counts the steps in which a snake moved, as a puzzle's par does. Changing ends takes a step, but is no move.
var CountingMoves = systems.System{Phase: systems.Judge, OncePerStep: true, Run: func(w *components.World) {
	moves := Moves(w)
	if len(w.Snakes) > 0 && w.Snakes[0].Body.Moved {
		moves++
	}
	w.Round.Gauges.Set(components.Gauge{Label: movesLabel, Value: moves})
}}

// Moves is what CountingMoves has counted.
func Moves(w *components.World) int {
	for _, gauge := range w.Round.Gauges {
		if gauge.Label == movesLabel {
			return gauge.Value
		}
	}
	return 0
}
