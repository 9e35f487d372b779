package twists

import (
	"snake/components"
	"snake/systems"
)

// Phantom makes snakes not solid. New segments copy the head's traits.
var Phantom = register(Twist{
	ID:       "phantom",
	Name:     "Phantom",
	About:    "Snakes pass through bodies and heads. Only walls kill.",
	Timeless: true,
	Systems: func(Params) []systems.System {
		return []systems.System{systems.On(systems.Judge, components.Spawned, makeNonSolid)}
	},
})

func makeNonSolid(w *components.World, spawned components.Event) {
	for part := range spawned.Snake.Parts() {
		w.SetTraits(part, part.Traits()&^components.IsSolid)
	}
}
