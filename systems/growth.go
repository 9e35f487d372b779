package systems

import "snake/components"

// Growth pays what is owed: one segment a step, on the cell that the tail left.
// A debt the other way is shed from the tail at once.
var Growth = System{Phase: Grow, Run: grow}

func grow(w *components.World) {
	for _, snake := range w.Snakes {
		body := snake.Body
		if body.Owed > 0 && body.Moved {
			w.AddSegment(snake, body.Vacated)
			body.Owed--
			body.Grew = true
		}
		if body.Owed < 0 {
			body.Owed = max(body.Owed, components.MinLength-1-body.Len())
			for ; body.Owed < 0; body.Owed++ {
				w.RemoveTail(snake)
			}
		}
	}
}
