package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestCoreSurveysThenPlacesSnakesThenRaspberries(t *testing.T) {
	walled := &components.Terrain{Walls: []components.Position{{X: 5}}}
	w := opened(components.Size{Width: 7, Height: 1}, 1, 1, keep(9), systems.Build(walled), systems.StartAt(2, 0))
	if got := systemstest.Draw(w); got != ">>A**#." {
		t.Errorf("the board is %s", got)
	}
}
