package systems_test

import (
	"testing"

	"snake/systems"
	"snake/systems/systemstest"
)

func TestProgressCountsTheOpenCellsCovered(t *testing.T) {
	g := systemstest.New(t, `> A * . * #`, systems.Core(systems.Progress)...)
	g.Wait(1)
	if gauge := g.Round.Gauges[0]; gauge.Value != 3 || gauge.Max != 5 {
		t.Errorf("%d of %d, want 3 of 5", gauge.Value, gauge.Max)
	}
}
