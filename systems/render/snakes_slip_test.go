package render

import (
	"testing"

	"snake/components"
	"snake/internal/theme"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestACorrectedHeadSwingsIntoPlace(t *testing.T) {
	for _, th := range theme.All()[:3] {
		g := systemstest.New(t, "........\n........\n>>>>A...\n........\n........", systems.Core()...)
		known, view := g.Snapshot(), NewView(th, true)
		g.Step()
		f := Frame{World: g.World, Progress: 0.8}
		guessed := shoot(t, view, f)
		view.Correct(f, func() {
			g.Restore(known)
			g.Step(components.Command{Direction: components.Down})
		})
		plain, blended := shoot(t, NewView(th, true), f), shoot(t, view, f)
		if jump, swing := changed(guessed, plain, plain.Board), changed(guessed, blended, plain.Board); swing >= jump {
			t.Errorf("%s: the picture changes by %.2f cells, and by %.2f with no blending", th.ID, swing, jump)
		}
		f.Time += slipTime
		if left := changed(shoot(t, NewView(th, true), f), shoot(t, view, f), plain.Board); left > 0 {
			t.Errorf("%s: %.2f cells are still out of place", th.ID, left)
		}
	}
}
