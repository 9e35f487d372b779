package systems

import "snake/components"

// Movement moves every head one cell. The tail becomes the new neck, so a step
// costs the same at any length.
var Movement = System{Phase: Move, Run: move}

func move(w *components.World) {
	for _, snake := range w.Snakes {
		body := snake.Body
		body.Moved, body.Grew, body.Held = !body.Held, false, false
		if body.Moved {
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
