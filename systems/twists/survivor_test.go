package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestSurvivor(t *testing.T) {
	const nobody = -1
	for _, c := range []struct {
		name, board string
		lives       int
		outcome     components.Outcome
		winner      int
	}{
		{"the last one wins, whatever the points", "> A * #\n> B . .", components.Endless, components.Won, 1},
		{"the last two together draw, whatever the points", "> A * #\n> B . #", components.Endless, components.Draw, nobody},
		{"two of three play on", "> A . #\n> B . .\n> C . .", components.Endless, components.Unfinished, nobody},
		{"a player with a life to come is still in", "> A . #\n> B . .", 2, components.Unfinished, nobody},
		{"a lone player plays on", "> A . .", components.Endless, components.Unfinished, nobody},
		{"and loses by dying", "> A . #", components.Endless, components.Lost, nobody},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := systemstest.New(t, c.board, append(systems.Core(systems.Lives(c.lives)), twists.Survivor.Systems(nil)...)...)
			if g.Wait(2); g.Round.Outcome != c.outcome {
				t.Errorf("the outcome is %s, want %s", g.Round.Outcome, c.outcome)
			}
			for slot, player := range g.Players {
				if player.Score.Winner != (slot == c.winner) {
					t.Errorf("player %d: winner is %v", slot, player.Score.Winner)
				}
			}
		})
	}
}

func TestTheLastSideStandingWinsWithItsFallen(t *testing.T) {
	sides := systems.System{Phase: systems.Setup, Run: func(w *components.World) {
		for _, player := range w.Players {
			components.Attach(w, player.Entity, components.SideType, components.Side(player.Slot/3))
		}
	}}
	g := systemstest.New(t, `
		. . > A
		> B . .
		> C . .
		. . > D`, systems.Core(append(twists.Rules(twists.Survivor), sides)...)...)
	g.Wait(1)
	if p := g.Players; !p[0].Score.Winner || !p[1].Score.Winner || !p[2].Score.Winner || p[3].Score.Winner {
		t.Errorf("%s, with scores %v %v %v %v", g.Round.Outcome, *p[0].Score, *p[1].Score, *p[2].Score, *p[3].Score)
	}
}
