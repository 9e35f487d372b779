package kit_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists/kit"
)

func TestHoldBack(t *testing.T) {
	waiting := systems.System{Phase: systems.Steer, Run: func(w *components.World) { kit.HoldBack(w, kit.Blocked) }}
	systemstest.Run(t, []systems.System{waiting, systems.Movement}, []systemstest.Case{
		{Name: "at an edge", Before: `> A`, Moves: ".", After: `> A`},
		{Name: "behind one that waits", Before: `> A > B #`, Moves: "..", After: `> A > B #`},
		{Name: "behind one that is about to eat", Before: `> A > B *`, Moves: "..", After: `> A . > B`},
		{Name: "not behind one that moves on", Before: `> A > B .`, Moves: "..", After: `. > A > B`},
		{Name: "both that make for one cell", Before: `> A . B <`, Moves: "..", After: `> A . B <`},
	})
}
