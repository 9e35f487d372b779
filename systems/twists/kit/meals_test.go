package kit_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists/kit"
)

func TestOnRaspberryAnswersEveryNthAndNoOtherFood(t *testing.T) {
	var columns []int
	note := kit.OnRaspberry(2, func(_ *components.World, meal components.Event) { columns = append(columns, meal.At.X) })
	systemstest.New(t, `
		> A * o * *
		> B * . * .`, systems.Movement, systems.Eating, note).Wait(4)
	if !slices.Equal(columns, []int{2, 4}) {
		t.Errorf("answered in columns %v, want 2 and 4", columns)
	}
}
