package systems

import "snake/components"

// Steering queues the step's commands, then makes one turn for each snake.
var Steering = System{Phase: Input, Run: steer}

func steer(w *components.World) {
	for _, command := range w.Commands {
		if player := w.Players[command.Player]; player.Snake != nil {
			QueueTurn(player.Control, player.Snake, command.Direction)
		}
	}
	for _, player := range w.Players {
		control, snake := player.Control, player.Snake
		if control.Queued == 0 || snake == nil {
			continue
		}
		turn := control.Turns[0]
		control.Turns[0] = control.Turns[1]
		control.Queued--
		// A snake that was held since the turn was queued still has its neck where it was.
		intoNeck := !control.Bot && turn == snake.Body.Entered.Opposite()
		if turn != snake.Heading() && !intoNeck {
			*snake.Head.Direction = turn
			w.Emit(components.Event{Kind: components.Turned, At: snake.Head.Position(), Snake: snake})
		}
	}
}

// QueueTurn adds a turn to a control's queue and reports whether it was taken.
// A human's repeats and reversals are dropped; a bot's move is taken as given.
func QueueTurn(control *components.Control, snake *components.Snake, turn components.Direction) bool {
	if control.Bot {
		control.Turns[0], control.Queued = turn, 1
		return true
	}
	last, behind := snake.Heading(), snake.Body.Entered.Opposite()
	if control.Queued > 0 {
		last = control.Turns[control.Queued-1]
		behind = last.Opposite()
	}
	if control.Queued == len(control.Turns) || turn == last || turn == behind {
		return false
	}
	control.Turns[control.Queued] = turn
	control.Queued++
	return true
}
