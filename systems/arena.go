package systems

import (
	"slices"

	"snake/components"
)

// smallestArena is the shortest side on which starts round the edge are apart.
const smallestArena = 7

// StartAroundEdge coils the first eight snakes one cell in from the corners and
// from the middles of the sides. One kind of place fills before the other.
var StartAroundEdge = System{Phase: Setup, Run: startAroundEdge}

func startAroundEdge(w *components.World) {
	w.Supply.Coiled = true
	if min(w.Board.Width, w.Board.Height) < smallestArena {
		return
	}
	left, top, right, bottom, centre := 1, 1, w.Board.Width-2, w.Board.Height-2, w.Board.Centre()
	pose := func(x, y int, heading components.Direction) components.Pose {
		return components.Pose{At: components.Position{X: x, Y: y}, Heading: heading}
	}
	corners := []components.Pose{
		pose(left, top, components.Right), pose(right, top, components.Down),
		pose(right, bottom, components.Left), pose(left, bottom, components.Up),
	}
	sides := []components.Pose{
		pose(centre.X, top, components.Down), pose(right, centre.Y, components.Left),
		pose(centre.X, bottom, components.Up), pose(left, centre.Y, components.Right),
	}
	w.Supply.Starts = slices.Concat(shuffled(w, [][]components.Pose{shuffled(w, corners), shuffled(w, sides)})...)
}

func shuffled[T any](w *components.World, list []T) []T {
	for i := len(list) - 1; i > 0; i-- {
		j := w.Roll("start order", i+1)
		list[i], list[j] = list[j], list[i]
	}
	return list
}
