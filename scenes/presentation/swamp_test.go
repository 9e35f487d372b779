package presentation

import (
	"testing"

	"snake/components"
	"snake/internal/theme"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestEachKindOfGroundHasItsOwnShadeInEveryTheme(t *testing.T) {
	for _, th := range theme.All() {
		w := systemstest.New(t, ">A..........\n............\n............\n............", twists.Rules(twists.Tide)...).World
		dry := secondRow(t, th, w)
		copy(w.Ground().Damage[w.Board.Width:], []int16{3: 14, 5: 28, 9: -14})
		components.Singleton(w, twists.ShoreType).Marked = twists.Area{Left: 11, Right: 12, Bottom: 4}
		wet := secondRow(t, th, w)
		if wet[2] != dry[2] || wet[3] == dry[3] || wet[5] == wet[3] || wet[9] == dry[9] || wet[9] == wet[3] || wet[11] == dry[11] {
			t.Errorf("%s: dry, the row is %v, and wet %v", th.ID, dry, wet)
		}
	}
}
