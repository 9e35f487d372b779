package systems

import "snake/components"

// StartAt starts the first snake on a cell, or in the middle of a side too short for that.
func StartAt(x, y int) System {
	return System{Phase: Setup, Run: func(w *components.World) {
		at, centre := components.Position{X: x, Y: y}, w.Board.Centre()
		if at.X >= w.Board.Width-2 {
			at.X = centre.X
		}
		if at.Y >= w.Board.Height-1 {
			at.Y = centre.Y
		}
		startRight(w, at)
	}}
}

// StartInCentre starts the first snake in the middle of the board.
var StartInCentre = System{Phase: Setup, Run: func(w *components.World) { startRight(w, w.Board.Centre()) }}

// StartInside starts the first snake at random, with at least margin cells
// between its head and each edge, or as many as the board allows.
func StartInside(margin int) System {
	return System{Phase: Setup, Run: func(w *components.World) {
		inside := func(at, side int) bool {
			fitting := min(margin, (side-1)/2)
			return at >= fitting && at < side-fitting
		}
		if at, ok := w.PickCell("start", func(p components.Position) bool {
			return inside(p.X, w.Board.Width) && inside(p.Y, w.Board.Height)
		}); ok {
			startRight(w, at)
		}
	}}
}

// FirstRaspberryAt plans the first raspberry's cell, further in on a side too short for it.
func FirstRaspberryAt(x, y int) System {
	fit := func(at, side int) int {
		if at < side {
			return at
		}
		return side * 3 / 4
	}
	return System{Phase: Setup, Run: func(w *components.World) {
		w.Supply.Planned = []components.Position{{X: fit(x, w.Board.Width), Y: fit(y, w.Board.Height)}}
	}}
}

func startRight(w *components.World, at components.Position) {
	w.Supply.Starts = []components.Pose{{At: at, Heading: components.Right}}
}
