package revisions

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// firstWaiting held all the snakes that headed for one cell, even if none had another way to go.
var firstWaiting = []systems.System{{Phase: systems.Steer, Run: func(w *components.World) { kit.HoldBack(w, kit.Blocked) }}}
