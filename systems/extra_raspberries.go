package systems

import "snake/components"

// ExtraRaspberries now and then adds a raspberry beyond the supply, never beside a head.
// It belongs before Restock, and adds none while the supply is short or is zero.
var ExtraRaspberries = System{Phase: Respawn, Run: addExtraRaspberry, OncePerStep: true}

// ExtraRaspberryChance gives each step that chance of an extra raspberry.
func ExtraRaspberryChance(percent int) System {
	return System{Phase: Setup, Run: func(w *components.World) { w.Supply.ExtraChance = percent }}
}

func addExtraRaspberry(w *components.World) {
	supply := w.Supply
	if w.Round.Step == 0 || supply.Raspberries == 0 || len(w.Raspberries) < supply.Raspberries {
		return
	}
	if w.Roll("windfall", 100) >= supply.ExtraChance {
		return
	}
	if at, ok := cellAwayFromHeads(w); ok {
		w.SpawnRaspberry(at)
	}
}
