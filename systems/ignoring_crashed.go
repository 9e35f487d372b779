package systems

import "snake/components"

// IgnoringCrashed runs a system while the snakes that have already crashed in
// this step are in nobody's way.
func IgnoringCrashed(system System) System {
	inner := system.Run
	system.Run = func(w *components.World) {
		var lifted []*components.Thing
		for _, snake := range w.Snakes {
			if !snake.Crashed() {
				continue
			}
			for part := range snake.Parts() {
				if part.Is(components.IsSolid) {
					w.SetTraits(part, part.Traits()&^components.IsSolid)
					lifted = append(lifted, part)
				}
			}
		}
		inner(w)
		// They become solid again, because a twist may still cancel their crashes.
		for _, part := range lifted {
			w.SetTraits(part, part.Traits()|components.IsSolid)
		}
	}
	return system
}
