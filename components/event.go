package components

import (
	"iter"
	"sync/atomic"
)

// Event is something that happened in this step. Later systems, the renderer
// and sound read it; the next step starts with none.
type Event struct {
	Kind  EventKind
	At    Position
	Snake *Snake // who did it or suffered it, if anyone
	Thing *Thing // what was eaten or placed; its components outlast it until the step ends
	Value int    // points won or lost
	// EarlierMoves is how many moves of the step came before this one's. Emit sets it. See Pace.
	EarlierMoves int
}

// EventKind is a sort of event. Each of those below has an effect and a sound.
type EventKind uint32

// The core's events.
const (
	Turned EventKind = iota
	Ate
	Died
	Spawned // a snake came onto the board
	Placed  // a raspberry did
	Warped
	Ended
)

// Events for twists to use.
const (
	Appeared EventKind = iota + Ended + 1
	Vanished
	Warned
	Exploded
	Unlocked
	PoweredUp
	Hurt
)

var customKinds atomic.Uint32

// NewEventKind declares a kind of event of a twist's own. Call it in a package-level
// variable. It has no effect and no sound, other than those that the twist gives it.
func NewEventKind() EventKind { return Hurt + EventKind(customKinds.Add(1)) }

// IsCustom reports whether the kind came from NewEventKind.
func (k EventKind) IsCustom() bool { return k > Hurt }

// Emit records an event.
func (w *World) Emit(event Event) {
	event.EarlierMoves = w.Round.Move - 1
	w.Events = append(w.Events, event)
}

// Happened runs over this step's events of one kind, up to now.
func (w *World) Happened(kind EventKind) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for i := range w.Events {
			if w.Events[i].Kind == kind && !yield(w.Events[i]) {
				return
			}
		}
	}
}
