package systems

import "snake/components"

// Windfall gives each step a chance of one raspberry beyond the supply. It
// belongs before Restock, and rests while the supply is short or is none.
func Windfall(percent int) System {
	return System{Respawn, func(w *components.World) {
		supply := w.Supply.Raspberries
		if w.Round.Step == 0 || supply == 0 || len(w.Raspberries) < supply || w.Roll("windfall", 100) >= percent {
			return
		}
		if at, ok := w.PickCell(RaspberryTopic, nil); ok {
			w.SpawnRaspberry(at)
		}
	}}
}
