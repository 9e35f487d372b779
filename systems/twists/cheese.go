package twists

import (
	"snake/components"
	"snake/systems"
)

// Cheese leaves a hole wherever a body lies on a dark square of the chequered board.
var Cheese = register(Twist{
	ID:       "cheese",
	Name:     "Cheese",
	About:    "A body can be crossed on alternate cells. A raspberry adds two segments.",
	Timeless: true,
	Systems: func(Params) []systems.System {
		return []systems.System{
			{Phase: systems.Grow, Run: makeHolesAtEnds},
			systems.On(systems.Judge, components.Spawned, makeHolesInBody),
			systems.On(systems.Judge, components.Placed, func(_ *components.World, placed components.Event) {
				placed.Thing.Edible.Growth = 2
			}),
		}
	},
})

// makeHolesAtEnds checks only the neck and the tail: no other segment changes its cell in a step.
func makeHolesAtEnds(w *components.World) {
	for _, snake := range w.Snakes {
		if snake.Body.Len() > 0 {
			makeHole(w, snake.Body.Segment(0))
			makeHole(w, snake.Tail())
		}
	}
}

func makeHolesInBody(w *components.World, spawned components.Event) {
	for _, segment := range spawned.Snake.Body.Segments() {
		makeHole(w, segment)
	}
}

func makeHole(w *components.World, segment *components.Thing) {
	if at := segment.Position(); (at.X+at.Y)%2 != 0 && segment.Is(components.IsSolid) {
		w.SetTraits(segment, segment.Traits()&^components.IsSolid)
	}
}
