package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

// alliesAB puts A and B on one side, and makes all but A bots.
var alliesAB = systems.System{Phase: systems.Setup, Run: func(w *components.World) {
	for _, player := range w.Players {
		if player.Control.Bot = player.Slot > 0; player.Slot < 2 {
			components.Attach(w, player.Entity, components.SideType, 1)
		}
	}
}}

func TestARoundGoesOnWhileAPersonsAllyIsIn(t *testing.T) {
	g := systemstest.New(t, `
		. . . > A
		. . > B .
		> C . . .`, systems.Core(alliesAB)...)
	if g.Wait(1); g.Round.Over() {
		t.Fatal("it ended with the person")
	}
	if g.Wait(1); !g.Players[2].Score.Winner {
		t.Errorf("with the ally out too, it is %s", g.Round.Outcome)
	}
}

func TestAlliesWhoShareTheLeadWinTogether(t *testing.T) {
	g := systemstest.New(t, `
		> A *
		> B *
		> C .`, systems.Core(alliesAB)...)
	g.Wait(2)
	if p := g.Players; g.Round.Outcome != components.Won || !p[0].Score.Winner || !p[1].Score.Winner || p[2].Score.Winner {
		t.Errorf("%s, with scores %v %v %v", g.Round.Outcome, *p[0].Score, *p[1].Score, *p[2].Score)
	}
}
