package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestSystemsRunByPhaseThenAsListed(t *testing.T) {
	var ran string
	note := func(phase systems.Phase, name string) systems.System {
		return systems.System{Phase: phase, Run: func(*components.World) { ran += name }}
	}
	g := systemstest.New(t, `> A`,
		note(systems.Judge, "j"), note(systems.Move, "2"), note(systems.Setup, "s"),
		note(systems.Respawn, "r"), note(systems.Move, "3"), note(systems.Input, "1"))
	g.Wait(2)
	if want := "srj" + "123rj" + "123rj"; ran != want {
		t.Errorf("ran %q, want %q", ran, want)
	}
	if g.Round.Step != 2 || g.Round.Elapsed != 2*systemstest.Interval {
		t.Errorf("step %d at %v", g.Round.Step, g.Round.Elapsed)
	}
}
