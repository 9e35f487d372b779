// Package seats is where a round's commands come from. The play loop knows only
// the [Controller] interface; [People] implements it for the keyboard, gamepads
// and the mouse, and [Bots] for built-in and remote bots.
package seats

import (
	"time"

	"snake/components"
)

// Controller gives the commands of one or more seats.
type Controller interface {
	// Ready reports whether the coming step may go ahead. It is asked in every
	// frame and must not block. Overdue is how long the step has been due, and
	// is negative until then.
	Ready(w *components.World, overdue time.Duration) bool
	// Commands appends the seats' commands for the coming step.
	Commands(w *components.World, commands []components.Command) []components.Command
	// Close is called once, when the round ends or is left. It must not block.
	Close(w *components.World)
}

// Reporter is a Controller that can fail, as a remote one can. The result of a round shows its Trouble.
type Reporter interface {
	// Trouble says what has failed so far, or is "". It may change after Close.
	Trouble() string
}
