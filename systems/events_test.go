package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestOnHearsEachEventOnce(t *testing.T) {
	meals := 0
	count := systems.On(systems.React, components.Ate, func(*components.World, components.Event) { meals++ })
	systemstest.New(t, `> A * . * .`, systems.Movement, systems.Eating, count).Wait(4)
	if meals != 2 {
		t.Errorf("heard %d meals, want 2", meals)
	}
}
