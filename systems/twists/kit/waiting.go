package kit

import "snake/components"

// HoldBack holds each snake that should wait. One that waits keeps its tail in
// the others' way, so this goes on until no more should.
func HoldBack(w *components.World, shouldWait func(*components.World, *components.Snake) bool) {
	for more := true; more; {
		more = false
		for _, snake := range w.Snakes {
			if !snake.Waits() && shouldWait(w, snake) {
				snake.Body.Held, more = true, true
			}
		}
	}
}

// Blocked reports whether the move that a snake is about to make may be a crash.
func Blocked(w *components.World, snake *components.Snake) bool {
	return blockedBy(w, snake, func(rival *components.Snake) bool { return rival != snake })
}

// MustGiveWay is Blocked, except for one of the snakes that head for the same cell: the first in reading order.
func MustGiveWay(w *components.World, snake *components.Snake) bool {
	return blockedBy(w, snake, func(rival *components.Snake) bool { return rival != snake && rival.Compare(snake) <= 0 })
}

func blockedBy(w *components.World, snake *components.Snake, counts func(rival *components.Snake) bool) bool {
	to := ahead(w, snake)
	if InTheWay(w, snake, snake.Heading()) {
		return true
	}
	if !mayBeContested(w, snake, to) {
		return false
	}
	for _, rival := range w.Snakes {
		if !rival.Body.Resting && rival.Head.Is(components.IsSolid) && ahead(w, rival) == to && counts(rival) && !w.Passes(snake, rival.Head) {
			return true
		}
	}
	return false
}

var warps = components.ThingsWith(components.WarpType)

// mayBeContested spares most snakes a look at every rival: with no warps, only a head beside a cell can enter it.
func mayBeContested(w *components.World, snake *components.Snake, cell components.Position) bool {
	for _, heading := range components.Directions {
		for thing := range w.Board.Things(w.Board.Neighbour(cell, heading)) {
			if thing.Is(components.IsHead) && thing != snake.Head {
				return true
			}
		}
	}
	return warps.Count(w) > 0
}

// InTheWay reports whether the cell that a heading leads to will still stop a snake after the coming move.
func InTheWay(w *components.World, snake *components.Snake, heading components.Direction) bool {
	at := w.Board.Next(snake.Head.Position(), heading)
	for thing := range w.Board.Things(at) {
		if thing.Is(components.IsSolid) && !leaving(w, thing) && !w.Passes(snake, thing) {
			return true
		}
	}
	return !w.Board.Contains(at) || w.Barred(at, heading)
}

func leaving(w *components.World, thing *components.Thing) bool {
	snake := thing.Snake
	return snake != nil && thing == snake.Tail() && !snake.Waits() && snake.Body.Owed <= 0 &&
		!w.Board.Traits(ahead(w, snake)).Has(components.IsEdible)
}

// ahead is the cell that a snake is heading for.
func ahead(w *components.World, snake *components.Snake) components.Position {
	return w.Board.Next(snake.Head.Position(), snake.Heading())
}
