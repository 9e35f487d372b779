// Package systems holds the core rules of Snake, one a file.
//
// A system is a function over the world that runs in one phase of each step.
// Systems are deterministic, know nothing of the window, and never ask which
// mode or twist is on: they read only traits and shared components.
package systems

import "snake/components"

// Phase is a part of a step. Within a phase, systems run in the order listed.
type Phase uint8

// The phases, in order. A round opens with Setup, Respawn and Judge. Each step
// then runs from Input to Judge, and again for each further move of a fast snake.
const (
	Setup   Phase = iota // once, before anything is placed: shape the board, the supply and the lives
	Input                // commands become headings
	Steer                // twists act on the headings before anything moves
	Move                 // every head moves one cell
	Grow                 // eat, then grow
	Collide              // mark crashes from final positions; remove nothing
	React                // twists cancel, add or use crashes, and answer events
	Respawn              // remove the dead; place snakes and raspberries
	Judge                // gauges, and the end of the round
	Finish               // once, after the step that ended the round: twists amend the result
)

// System is one rule. What it must remember belongs in a component.
type System struct {
	Phase Phase
	Run   func(w *components.World)
	// OncePerStep leaves the system out of the further moves of fast snakes. One that
	// counts time needs it. It then sees only the events of the step's first move.
	OncePerStep bool
	ID          string // only if the table in package revisions speaks of it
}
