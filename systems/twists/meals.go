package twists

import (
	"snake/components"
	"snake/systems"
)

// onRaspberry is a system that answers every nth raspberry eaten in the round.
func onRaspberry(nth int, answer func(w *components.World, meal components.Event)) systems.System {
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
