package render

import (
	"testing"

	"snake/components"
	"snake/internal/theme"
	"snake/systems/systemstest"
)

func TestOnlyWhatGlowsIsLit(t *testing.T) {
	for _, th := range theme.All() {
		w := systemstest.New(t, "............\n>A.#...#...#\n............\n............").World
		hidden := func(p photo, x int) bool {
			corner := p.cell(x, 1).Min
			return p.RGBAAt(corner.X+9, corner.Y+9) == th.Board.Darkness
		}
		day := still(t, th, w)
		w.Round.Dark, w.Snakes[0].Head.Look.Glow = true, 3
		night := still(t, th, w)
		if changed(day, night, day.cell(3, 1)) > 0 || !hidden(night, 7) || !hidden(night, 11) {
			t.Errorf("%s: only the near wall should show", th.ID)
		}
		w.Board.JoinEdges()
		if changed(day, still(t, th, w), day.cell(11, 1)) > 0 {
			t.Errorf("%s: light does not cross a joined edge", th.ID)
		}
		w.Round.Outcome = components.Lost
		if hidden(still(t, th, w), 6) {
			t.Errorf("%s: the board stays hidden when the round is over", th.ID)
		}
	}
}
