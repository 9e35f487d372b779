package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestDeclaringAddsToANature(t *testing.T) {
	w := systemstest.New(t, "> A .", systems.Declaring(components.GrowsLate), systems.Declaring(components.FallsAway)).World
	if got := w.NatureOf(w.Players[0]); got != components.GrowsLate|components.FallsAway {
		t.Errorf("the nature is %b", got)
	}
}
