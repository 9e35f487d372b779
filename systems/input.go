package systems

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// Commands go into the Control of the controlled, and from there into the Direction of the turning.
var (
	controlled = components.NewQuery[components.Player](filter.Contains(components.ControlType))
	turning    = components.NewQuery[components.Snake](filter.Contains(components.DirectionType, components.BodyType))
)

// Steering takes in the step's commands, then makes one turn for each snake.
var Steering = System{Phase: Input, Run: steer}

func steer(w *components.World) {
	for player := range controlled.In(w) {
		player.Control.Tapped = false
	}
	for _, command := range w.Commands {
		applyCommand(w.Players[command.Player], command)
	}
	for snake := range turning.In(w) {
		if player := snake.Player; player.Control.Queued > 0 && snake == player.Snake && !snake.Body.Resting {
			makeTurn(w, player.Control, snake)
		}
	}
}

func applyCommand(player *components.Player, command components.Command) {
	switch control := player.Control; command.Action {
	case components.Press:
		control.Holding, control.Tapped = true, true
	case components.Release:
		control.Holding = false
	}
	if player.Snake != nil && command.Direction != components.NoTurn {
		QueueTurn(player.Control, player.Snake, command.Direction)
	}
}

func makeTurn(w *components.World, control *components.Control, snake *components.Snake) {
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
