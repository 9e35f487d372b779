package systems

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// moving are the heads. Each goes to the next Position in its Direction, and its Body follows.
var moving = components.NewQuery[components.Snake](filter.Contains(
	components.PositionType, components.DirectionType, components.BodyType,
))

// Movement moves every head one cell. The tail becomes the new neck, so a move
// costs the same at any length.
var Movement = System{Phase: Move, Run: move}

func move(w *components.World) {
	for snake := range moving.In(w) {
		body := snake.Body
		body.Moved = !snake.Waits()
		if w.Round.Move == 1 {
			body.Moves = 0
		}
		if !body.Resting {
			body.Grew, body.Held = false, false
		}
		if body.Moved {
			body.Moves++
			advance(w, snake)
		}
	}
}

func advance(w *components.World, snake *components.Snake) {
	head, body, heading := snake.Head, snake.Body, snake.Heading()
	from := head.Position()
	to := w.Board.Next(from, heading)
	w.Place(head, to, head.Traits())

	body.Vacated = components.Pose{At: from, Heading: body.Entered}
	if body.Len() > 0 {
		neck := body.TailToNeck()
		body.Vacated = neck.Pose()
		*neck.Direction = body.Entered
		w.Place(neck, from, snake.SegmentTraits())
	}
	body.Entered = heading

	if to != w.Board.Neighbour(from, heading) {
		w.Emit(components.Event{Kind: components.Warped, At: to, Snake: snake})
	}
}
