package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestEdgesCrashAHeadJustOffTheBoard(t *testing.T) {
	for move, want := range map[string]components.Position{"^": {X: 1, Y: -1}, ">": {X: 2}, "v": {X: 1, Y: 1}} {
		g := systemstest.New(t, `> A`, systems.Steering, systems.Movement, systems.Edges)
		g.Play(move)
		if crash := *g.Snakes[0].Crash; crash != (components.Crash{Cause: components.HitEdge, At: want}) {
			t.Errorf("after %s the crash is %+v", move, crash)
		}
	}
}

func TestWithoutEdgesAHeadLeavesTheBoard(t *testing.T) {
	g := systemstest.New(t, `> A`, systems.Movement, systems.Collision)
	if g.Wait(1); g.Snakes[0].Crashed() {
		t.Errorf("crashed: %+v", *g.Snakes[0].Crash)
	}
}
