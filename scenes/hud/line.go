package hud

import (
	"slices"

	"snake/components"
)

// Line is a gauge that the status bar works out from the world, such as from a twist's own
// components. Set either function. It is asked in every frame of every round, returns false
// to show nothing, and must not change the world.
type Line struct {
	Round  func(w *components.World) (components.Gauge, bool)
	Player func(w *components.World, player *components.Player) (components.Gauge, bool)
}

var lines []Line

// Add gives every status bar more lines. Call it before the game starts.
func Add(more ...Line) { lines = append(lines, more...) }

// appendRoundLines appends the gauges that lines give for the whole round.
func appendRoundLines(gauges []components.Gauge, w *components.World) []components.Gauge {
	for _, line := range lines {
		if line.Round == nil {
			continue
		}
		if gauge, ok := line.Round(w); ok {
			gauges = append(gauges, gauge)
		}
	}
	return gauges
}

// playerGauges are those that rules have set for a player, and then those that lines give.
func playerGauges(w *components.World, player *components.Player) components.Gauges {
	gauges := slices.Clip(player.Score.Gauges) // so that appending never writes to the world
	for _, line := range lines {
		if line.Player == nil {
			continue
		}
		if gauge, ok := line.Player(w, player); ok {
			gauges = append(gauges, gauge)
		}
	}
	return gauges
}
