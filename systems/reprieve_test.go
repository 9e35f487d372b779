package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestReprieveTakesACrashAwayAndNotesWhoseItWas(t *testing.T) {
	g := systemstest.New(t, `
		> A # .
		> B . .`, systems.Core(systems.Reprieve...)...)
	g.Wait(1)
	if deaths, noted := g.Count(components.Died), systems.Reprieved.Count(g.World); deaths != 0 || noted != 1 {
		t.Errorf("%d died, and %d are reprieved", deaths, noted)
	}
}

func TestAReprievedSnakeStandsStill(t *testing.T) {
	g := systemstest.New(t, `
		> A # .
		> B . .`, systems.Core(systems.Reprieve...)...)
	components.AttachTag(g.World, g.Players[0].Entity, systems.ReprievedTag)
	g.Wait(2)
	g.Want(`
		> A # .
		. . > B`)
}
