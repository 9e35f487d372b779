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

func TestWhatWasEatenCanBeReadUntilTheStepEnds(t *testing.T) {
	marker, read := components.NewType[int](), 0
	taste := systems.On(systems.Judge, components.Ate, func(w *components.World, meal components.Event) {
		read = *components.Get(w, meal.Thing.Entity, marker)
	})
	g := systemstest.New(t, `> A o`)
	food := g.Food[0].Entity
	components.Attach(g.World, food, marker, 7)
	systems.NewSchedule([]systems.System{systems.Movement, systems.Eating, taste}).Step(g.World, nil)
	if read != 7 || components.Get(g.World, food, marker) != nil {
		t.Errorf("read %d, want 7 and then nothing", read)
	}
}
