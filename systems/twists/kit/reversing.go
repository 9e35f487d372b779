package kit

import (
	"slices"

	"snake/components"
	"snake/systems"
)

// reversals is the singleton that lists the snakes due to change ends.
type reversals []reversal

type reversal struct {
	snake     *components.Snake
	heading   components.Direction
	hasWayOut bool
}

var reversalsType = components.NewType[reversals]()

// Reverse makes a player's snake change ends in the next step. The twist must list Reversing.
func Reverse(w *components.World, player *components.Player) {
	due := components.Singleton(w, reversalsType)
	if order := (reversal{snake: player.Snake}); player.Snake != nil && !slices.Contains(*due, order) {
		*due = append(*due, order)
	}
}

// Reversing spends a snake's step on changing ends, which gives its player time
// to find the head. A snake whose tail has no way out stays as it is.
var Reversing = systems.System{Phase: systems.Input, Run: func(w *components.World) {
	due := components.Singleton(w, reversalsType)
	for i := range *due { // all look before any turns, so their order does not count
		if r := &(*due)[i]; w.Exists(r.snake.Head) {
			r.heading, r.hasWayOut = wayOut(w, r.snake)
		}
	}
	for _, r := range *due {
		if snake := r.snake; r.hasWayOut {
			w.ReverseSnake(snake)
			*snake.Head.Direction, snake.Body.Held, snake.Player.Control.Queued = r.heading, true, 0
			w.Emit(components.Event{Kind: components.Warped, At: snake.Head.Position(), Snake: snake})
		}
	}
	*due = (*due)[:0]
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
			runs[i] = w.Board.ClearRun(tail.At, heading, FairDistance, components.IsSolid)
		}
	}
	longest := slices.Max(runs[:])
	return headings[slices.Index(runs[:], longest)], longest > 0
}
