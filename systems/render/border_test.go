package render

import (
	"testing"

	"snake/components"
	"snake/internal/theme"
	"snake/systems/systemstest"
)

func TestJoinedEdgesLookOpen(t *testing.T) {
	for _, th := range theme.All() {
		w := components.NewWorld(components.Size{Width: 7, Height: 5}, systemstest.Interval, 0)
		beside := func() bool {
			p := still(t, th, w)
			return p.RGBAAt(p.Board.Min.X-1, p.Centre(w.Board.Centre()).Y) == th.UI.Background
		}
		walled := beside()
		w.Board.JoinEdges()
		if open := beside(); walled || !open {
			t.Errorf("%s: a gap shows with walls: %v, and without: %v", th.ID, walled, open)
		}
	}
}
