package systems

import "snake/components"

// Declaring tells bots what a mode's choice and order of systems does to its snakes. It changes no rule.
func Declaring(nature components.Nature) System {
	return System{Phase: Setup, Run: func(w *components.World) { w.DeclareNature(nature) }}
}
