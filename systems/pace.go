package systems

import "snake/components"

// paced are the snakes that do not move once a step.
var paced = components.SnakesWith(components.PaceType)

func beginPacedStep(w *components.World) {
	for snake, pace := range paced.In(w) {
		snake.Body.Held = snake.Body.Held || pace.Moves <= 0
	}
}

// playFurtherMoves runs the systems again for each further move, so that no rule misses a cell.
// The systems see only that move's events. Afterwards the world has those of the whole step.
func (s *Schedule) playFurtherMoves(w *components.World) {
	w.Commands = nil
	for !w.Round.Over() && w.Round.Move < components.MaxMoves && restSlowerSnakes(w) {
		w.Round.Move++
		earlier := w.Events
		w.Events = earlier[len(earlier):]
		run(w, s.further)
		w.Events = append(earlier, w.Events...)
	}
	w.Round.Move = 1
	for _, snake := range w.Snakes {
		snake.Body.Resting, snake.Body.Moved = false, snake.Body.Moves > 0
	}
}

// restSlowerSnakes rests the snakes that have had all their moves, and reports whether any has not.
func restSlowerSnakes(w *components.World) (more bool) {
	for _, snake := range w.Snakes {
		snake.Body.Resting = true
		if w.Round.Move == 1 {
			snake.Body.VacatedEarlier = snake.Body.VacatedEarlier[:0]
		}
	}
	for snake, pace := range paced.In(w) {
		if body := snake.Body; pace.Moves > w.Round.Move {
			body.Resting, more = false, true
			if body.Moved && !body.Grew {
				body.VacatedEarlier = append(body.VacatedEarlier, body.Vacated)
			}
		}
	}
	return more
}
