package systems

import (
	"slices"

	"snake/components"
)

// Reach works out, whenever the paths change, which cells a snake can get to.
// Nothing is placed on the others, and a raspberry left there is taken away.
var Reach = System{Phase: Respawn, Run: survey}

func survey(w *components.World) {
	board := w.Board
	if slices.ContainsFunc(board.Unsurveyed, func(change components.PathChange) bool { return !harmless(w, change) }) {
		sealUnreachable(w)
	}
	board.Unsurveyed = board.Unsurveyed[:0]
}

func sealUnreachable(w *components.World) {
	w.Board.SetReach(reachable(w))
	for _, raspberry := range slices.Clone(w.Raspberries) {
		if at := raspberry.Position(); w.Board.Sealed(at) {
			w.RemoveItem(raspberry)
			w.Emit(components.Event{Kind: components.Vanished, At: at, Thing: raspberry})
		}
	}
}

// harmless reports whether a change can seal nothing, which spares a flood of
// the whole board: it is food, or a new wall with open ground all round.
func harmless(w *components.World, change components.PathChange) bool {
	thing := change.Thing
	switch {
	case thing == nil:
		return false
	case thing.Edible != nil:
		return true
	case !w.Exists(thing) || !thing.IsWall() || thing.Position() != change.At:
		return false
	}
	for _, cell := range change.At.Square() {
		if !w.Board.Contains(cell) {
			return false
		}
		for other := range w.Board.Things(cell) {
			if other != thing && (other.IsWall() || other.Is(components.IsWarp)) {
				return false
			}
		}
	}
	return true
}

// reachable floods the board from the heads, or before there are any from the
// starts. With neither, it is the largest open area.
func reachable(w *components.World) []bool {
	f := flood{board: w.Board, closed: make([]bool, w.Board.Cells())}
	for _, item := range w.Items {
		if item.IsWall() {
			f.closed[w.Board.Index(item.Position())] = true
		}
	}
	var sources []components.Position
	for _, snake := range w.Snakes {
		sources = append(sources, snake.Head.Position())
	}
	if w.Round.Step == 0 {
		for _, start := range w.Supply.Starts[:min(len(w.Supply.Starts), len(w.Players))] {
			sources = append(sources, start.At)
		}
	}
	area := f.fill(make([]components.Position, 0, w.Board.Cells()), sources...)
	if len(area) == 0 {
		area = f.largest()
	}
	reached := make([]bool, w.Board.Cells())
	for _, cell := range area {
		reached[w.Board.Index(cell)] = true
	}
	return reached
}

type flood struct {
	board  *components.Board
	closed []bool // walls, and cells already filled
}

// fill appends to an empty area all that the sources lead to.
func (f flood) fill(area []components.Position, sources ...components.Position) []components.Position {
	enter := func(cell components.Position) {
		if f.board.Contains(cell) && !f.closed[f.board.Index(cell)] {
			f.closed[f.board.Index(cell)] = true
			area = append(area, cell)
		}
	}
	for _, source := range sources {
		enter(source)
	}
	for i := 0; i < len(area); i++ {
		for _, heading := range components.Directions {
			enter(f.next(area[i], heading))
		}
	}
	return area
}

// next takes a warp that can be eaten for the floor that it soon will be.
func (f flood) next(from components.Position, heading components.Direction) components.Position {
	to := f.board.Neighbour(from, heading)
	if traits := f.board.Traits(to); traits.Has(components.IsWarp) && !traits.Has(components.IsEdible) {
		return f.board.Next(from, heading)
	}
	return to
}

func (f flood) largest() []components.Position {
	var largest []components.Position
	for i := range f.closed {
		if cell := f.board.Position(i); !f.board.Traits(cell).Has(components.IsWarp) {
			if area := f.fill(nil, cell); len(area) > len(largest) {
				largest = area
			}
		}
	}
	return largest
}
