package render

import (
	"strings"
	"testing"

	"snake/systems"
	"snake/systems/systemstest"
)

func TestAMealTravelsDownTheBody(t *testing.T) {
	g := systemstest.New(t, strings.Repeat(">", 14)+"A*"+strings.Repeat(".", digestion+2), systems.Core()...)
	eaten, snake := meals{}, g.Snakes[0]
	for step := range digestion + 2 {
		g.Step()
		eaten.observe(g.World)
		var tr track
		tr.follow(g.World, snake, 1)
		eaten.addBulges(&tr, snake, g.Round.Step, 1)
		if at := float32(step); step >= 2 && step < 8 && (tr.girth(at) < 1.2*bodyGirth || tr.girth(at+2) > bodyGirth) {
			t.Errorf("%d steps after the meal there is no bulge %d cells down", step, step)
		}
	}
	if len(eaten) != 0 {
		t.Error("an old meal is remembered")
	}
}
