package systems

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// growing are the heads. Their Body says how many segments they are owed.
var growing = components.NewQuery[components.Snake](filter.Contains(components.BodyType))

// Growth adds one owed segment a move, on the cell that the tail left.
// A snake that must shrink loses its segments at once.
var Growth = System{Phase: Grow, Run: grow}

func grow(w *components.World) {
	for snake := range growing.In(w) {
		body := snake.Body
		if body.Owed > 0 && body.Moved {
			w.AddSegment(snake, body.Vacated)
			body.Owed--
			body.Grew = true
		}
		if body.Owed < 0 && !body.Resting {
			body.Owed = max(body.Owed, components.MinLength-1-body.Len())
			for ; body.Owed < 0; body.Owed++ {
				w.RemoveTail(snake)
			}
		}
	}
}
