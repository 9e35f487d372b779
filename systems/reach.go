package systems

import (
	"slices"

	"snake/components"
)

// Reach works out, whenever the paths change, which cells a snake can get to.
// Nothing is placed on the others, and a raspberry left there is taken away.
var Reach = System{Phase: Respawn, Run: updateReach}

func updateReach(w *components.World) {
	board := w.Board
	if slices.ContainsFunc(board.PathChanges, func(change components.PathChange) bool { return !sealsNothing(w, change) }) {
		SealUnreachable(w)
	}
	board.PathChanges = board.PathChanges[:0]
}

// SealUnreachable works out the reach at once, from every head.
func SealUnreachable(w *components.World) {
	var sources []components.Position
	for _, snake := range w.Snakes {
		sources = append(sources, snake.Head.Position())
	}
	if w.Round.Step == 0 {
		for _, start := range w.Supply.Starts[:min(len(w.Supply.Starts), len(w.Players))] {
			sources = append(sources, start.At)
		}
	}
	w.Board.SetReach(reachable(w, sources))
	components.Singleton(w, roomsType).counted = false
	for raspberry := range stock.In(w) {
		if w.Board.Sealed(raspberry.Position()) {
			removeFood(w, raspberry)
		}
	}
}

func removeFood(w *components.World, food *components.Thing) {
	w.RemoveItem(food)
	w.Emit(components.Event{Kind: components.Vanished, At: food.Position(), Thing: food})
}

// sealsNothing reports whether a change can seal nothing, which saves a flood fill of
// the whole board: it is food, a random warp's new exit, or a new wall with open ground all round.
func sealsNothing(w *components.World, change components.PathChange) bool {
	thing := w.Thing(change.Entity)
	switch {
	case change.Edible:
		return true
	case thing != nil && reaimed(w, thing):
		return true
	case thing == nil || !thing.IsWall() || thing.Position() != change.At:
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
