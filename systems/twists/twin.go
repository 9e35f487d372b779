package twists

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// Twin reverses a snake each time it eats a raspberry.
var Twin = register(Twist{
	ID:       "twin",
	Name:     "Twin",
	About:    "Head and tail change places at each raspberry.",
	Timeless: true,
	Systems: func(Params) []systems.System {
		return []systems.System{
			systems.Declaring(components.ReversesOnMeals),
			kit.OnRaspberry(1, func(w *components.World, meal components.Event) { kit.Reverse(w, meal.Snake.Player) }),
			kit.Reversing,
		}
	},
})
