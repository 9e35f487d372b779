package systems

import "snake/components"

// Windfall now and then adds a raspberry beyond the supply, never beside a head.
// It belongs before Restock, and adds none while the supply is short or is zero.
var Windfall = System{Phase: Respawn, Run: dropWindfall, OncePerStep: true}

// WindfallChance gives each step that chance of a Windfall.
func WindfallChance(percent int) System {
	return System{Phase: Setup, Run: func(w *components.World) { w.Supply.Windfall = percent }}
}

func dropWindfall(w *components.World) {
	supply := w.Supply
	if w.Round.Step == 0 || supply.Raspberries == 0 || len(w.Raspberries) < supply.Raspberries {
		return
	}
	if w.Roll("windfall", 100) >= supply.Windfall {
		return
	}
	if at, ok := cellAwayFromHeads(w); ok {
		w.SpawnRaspberry(at)
	}
}
