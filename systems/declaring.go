package systems

import "snake/components"

// Declaring tells bots what a twist, or a mode's order of systems, does to the snakes. It changes no rule.
func Declaring(nature components.Nature) System {
	return System{Phase: Setup, Run: func(w *components.World) { w.DeclareNature(nature) }}
}
