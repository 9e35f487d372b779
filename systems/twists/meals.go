package twists

import (
	"snake/components"
	"snake/systems"
)

// onRaspberry is a system that answers every nth raspberry eaten in the round.
func onRaspberry(nth int, answer func(w *components.World, meal components.Event)) systems.System {
	return systems.System{Phase: systems.React, Run: func(w *components.World) {
		number := w.Round.Eaten // counts back through this step's raspberries
		for meal := range w.Happened(components.Ate) {
			if !meal.Thing.IsRaspberry() {
				continue
			}
			if number%nth == 0 {
				answer(w, meal)
			}
			number--
		}
	}}
}
