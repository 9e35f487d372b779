package kit

import (
	"snake/components"
	"snake/systems"
)

// OnRaspberry is a system that calls answer for every nth raspberry eaten in the round.
func OnRaspberry(nth int, answer func(w *components.World, meal components.Event)) systems.System {
	return systems.System{Phase: systems.React, Run: func(w *components.World) {
		number := w.Round.Eaten // counts back through this step's raspberries
		for _, meal := range w.Events {
			if meal.Kind != components.Ate || !meal.Thing.IsRaspberry() {
				continue
			}
			if number%nth == 0 {
				answer(w, meal)
			}
			number--
		}
	}}
}
