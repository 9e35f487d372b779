package systems

import (
	"slices"

	"snake/components"
)

// On is a system that handles each event of one kind that the step has had by then.
func On(phase Phase, kind components.EventKind, handle func(w *components.World, event components.Event)) System {
	return System{Phase: phase, Run: func(w *components.World) {
		// Not w.Happened: once On is inlined, an iterator in here allocates at every step.
		for i := range w.Events {
			if w.Events[i].Kind == kind {
				handle(w, w.Events[i])
			}
		}
	}}
}

// inReadingOrder sorts events by cell, so that the order of the players cannot affect the systems that handle them.
func inReadingOrder(events []components.Event) {
	slices.SortStableFunc(events, func(a, b components.Event) int {
		if a.At == b.At {
			return a.Snake.Compare(b.Snake)
		}
		return a.At.Compare(b.At)
	})
}
