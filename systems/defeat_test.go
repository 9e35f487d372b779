package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestDefeatDoesNotWaitForBots(t *testing.T) {
	g := systemstest.New(t, `
		. . . > A
		> B . . .
		> C . . .`, systems.Core(botsAfterA, systems.Defeat)...)
	if g.Wait(1); g.Round.Outcome != components.Lost {
		t.Errorf("it is %s", g.Round.Outcome)
	}
}
