package twists

import (
	"snake/components"
	"snake/systems"
)

// onRaspberry is a system that answers every nth raspberry eaten in the round.
func onRaspberry(nth int, answer func(w *components.World, meal components.Event)) systems.System {
	eaten := 0
	return systems.On(systems.React, components.Ate, func(w *components.World, meal components.Event) {
		if !meal.Thing.IsRaspberry() {
			return
		}
		if eaten++; eaten%nth == 0 {
			answer(w, meal)
		}
	})
}
