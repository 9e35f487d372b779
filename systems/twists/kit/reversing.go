package kit

import (
	"slices"

	"snake/components"
	"snake/systems"
)

// reversal is on the head of a snake that is due to change ends.
type reversal struct {
	heading   components.Direction
	hasWayOut bool
}

var (
	reversalType = components.NewType[reversal]()
	dueToReverse = components.SnakesWith(reversalType)
)

// Reverse makes a player's snake change ends in its next move. The twist must list Reversing.
func Reverse(w *components.World, player *components.Player) {
	if player.Snake != nil {
		components.Attach(w, player.Snake.Head.Entity, reversalType, reversal{})
	}
}

// AboutToReverse reports whether any snake will spend its next move on changing ends.
func AboutToReverse(w *components.World) bool {
	for snake := range dueToReverse.In(w) {
		if _, ok := wayOut(w, snake); ok {
			return true
		}
	}
	return false
}

// Reversing spends a snake's move on changing ends, which gives its player time
// to find the head. A snake whose tail has no way out stays as it is.
var Reversing = systems.System{Phase: systems.Input, Run: reverse}

func reverse(w *components.World) {
	for snake, due := range dueToReverse.In(w) { // find every way out before reversing any snake, so that their order does not matter
		due.heading, due.hasWayOut = wayOut(w, snake)
	}
	for snake, due := range dueToReverse.In(w) {
		if snake.Body.Resting {
			continue
		}
		if due.hasWayOut {
			SwapEnds(w, snake)
			*snake.Head.Direction, snake.Body.Held, snake.Player.Control.Queued = due.heading, true, 0
			w.Emit(components.Event{Kind: components.Warped, At: snake.Head.Position(), Snake: snake})
		}
		components.Detach(w, snake.Head.Entity, reversalType)
	}
}

// wayOut is the heading with the longest clear run from the tail; among equals, the way it came.
func wayOut(w *components.World, snake *components.Snake) (components.Direction, bool) {
	if snake.Body.Len() == 0 {
		return 0, false
	}
	tail, intoNeck := snake.Tail().Pose(), snake.Body.Entered
	if n := snake.Body.Len(); n > 1 {
		intoNeck = *snake.Body.Segment(n - 2).Direction
	}
	back := tail.Heading.Opposite()
	headings := [...]components.Direction{back, back.Clockwise(), back.Anticlockwise(), back.Opposite()}
	var runs [len(headings)]int
	for i, heading := range headings {
		if heading != intoNeck {
			runs[i] = w.Board.ClearRun(tail.At, heading, FairDistance, components.IsSolid|components.IsDirected)
		}
	}
	longest := slices.Max(runs[:])
	return headings[slices.Index(runs[:], longest)], longest > 0
}
