package systems

import "snake/components"

// PassThrough lets a head go through whatever passes says yes to: an item, or a
// part of a snake. Collision asks it before it picks the cause of a crash, so
// anything else on that cell is as deadly as ever.
func PassThrough(passes components.Pass) System {
	return System{Phase: Setup, Run: func(w *components.World) { w.AddPass(passes) }}
}
