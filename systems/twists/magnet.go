package twists

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// Magnet draws each raspberry into the path of the nearest head, if that is within reach.
var Magnet = register(Twist{
	ID:     "magnet",
	Name:   "Magnet",
	About:  "Raspberries drift towards a near head.",
	Params: Params{{Name: "reach", Value: 5, Min: 2, Max: 30}},
	Systems: func(params Params) []systems.System {
		m := magnet{reach: params.Value("reach")}
		return []systems.System{
			{Phase: systems.React, Run: m.attract, OncePerStep: true},
			systems.On(systems.Judge, components.Placed, func(_ *components.World, placed components.Event) {
				placed.Thing.Look.Badges |= components.Magnetic
			}),
		}
	},
})

type magnet struct{ reach int }

func (m magnet) attract(w *components.World) {
	for _, raspberry := range w.Raspberries {
		if snake := m.nearest(w, raspberry.Position()); snake != nil {
			mouth := w.Board.Neighbour(snake.Head.Position(), snake.Heading())
			kit.Drift(w, raspberry, towards(w.Board, raspberry.Position(), mouth))
		}
	}
}

// nearest is nil if two heads are as near: their pulls cancel.
func (m magnet) nearest(w *components.World, at components.Position) (nearest *components.Snake) {
	least := m.reach + 1
	for _, snake := range w.Snakes {
		switch distance := w.Board.Distance(snake.Head.Position(), at); {
		case distance < least:
			nearest, least = snake, distance
		case distance == least:
			nearest = nil
		}
	}
	return nearest
}

// towards is the free cell beside from that is most nearly in line with the goal, or else from.
func towards(board *components.Board, from, goal components.Position) components.Position {
	best := from
	for _, heading := range components.Directions {
		if to := from.Step(heading); board.Free(to) && squaredDistance(to, goal) < squaredDistance(best, goal) {
			best = to
		}
	}
	return best
}

func squaredDistance(p, q components.Position) int {
	return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y)
}
