package twists

import (
	"slices"

	"snake/components"
	"snake/systems"
)

// reversal is on the head of a snake that has been told to change ends.
type reversal struct{ due bool }

var reversalType = components.NewType[reversal]()

// reverse makes a player's snake change ends in the next step. The twist must list reversing.
func reverse(w *components.World, player *components.Player) {
	if player.Snake != nil {
		components.Attach(w, player.Snake.Head.Entity, reversalType, reversal{due: true})
	}
}

// reversing spends a snake's step on changing ends, which gives its player time
// to find the head. A snake whose tail has no way out stays as it is.
var reversing = systems.System{Phase: systems.Input, Run: func(w *components.World) {
	for _, snake := range w.Snakes {
		order := components.Get(w, snake.Head.Entity, reversalType)
		if order == nil || !order.due {
			continue
		}
		order.due = false
		if heading, ok := wayOut(w, snake); ok {
			w.ReverseSnake(snake)
			*snake.Head.Direction, snake.Body.Held, snake.Player.Control.Queued = heading, true, 0
			w.Emit(components.Event{Kind: components.Warped, At: snake.Head.Position(), Snake: snake})
		}
	}
}}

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
			runs[i] = clearRun(w.Board, tail.At, heading)
		}
	}
	longest := slices.Max(runs[:])
	return headings[slices.Index(runs[:], longest)], longest > 0
}

func clearRun(board *components.Board, from components.Position, heading components.Direction) int {
	for run := range FairDistance {
		if from = board.Next(from, heading); board.Traits(from).Has(components.IsSolid) {
			return run
		}
	}
	return FairDistance
}
