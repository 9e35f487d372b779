package systems_test

import (
	"testing"
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

// botsAfterA makes all but A bots.
var botsAfterA = systems.System{Phase: systems.Setup, Run: func(w *components.World) {
	for _, player := range w.Players {
		player.Control.Bot = player.Slot > 0
	}
}}

func TestBotsPlayOnUntilOneIsLeft(t *testing.T) {
	g := systemstest.New(t, `
		. . . > A
		. . > B .
		> C . . .`, systems.Core(botsAfterA)...)
	if g.Wait(1); g.Round.Over() {
		t.Fatal("it ended with the person")
	}
	if g.Wait(1); g.Round.Reason != components.LastStanding || !g.Players[2].Score.Winner {
		t.Errorf("%s: %s", g.Round.Outcome, g.Round.Reason)
	}
}

func TestBotsThatWouldNeverEndRunOutOfTime(t *testing.T) {
	for _, c := range []struct {
		name  string
		lead  int
		after time.Duration
		want  components.Outcome
	}{
		{"the leader wins", 1, 45 * time.Second, components.Won},
		{"a tie plays on, and is then a draw", 0, time.Minute, components.Draw},
	} {
		g := systemstest.New(t, `> A . > B . > C`, botsAfterA, systems.Ending, systems.Overtime) // nobody moves
		g.Players[0].Life.Left, g.Players[0].Life.DiedAfter, g.Players[0].Score.Points = 0, time.Second, 9
		g.Players[2].Score.Points = c.lead
		for g.Round.Elapsed < time.Hour && !g.Round.Over() {
			g.Wait(1)
		}
		if g.Round.Outcome != c.want || g.Players[2].Score.Winner != (c.lead > 0) || g.Round.Elapsed.Round(time.Second) != time.Second+c.after {
			t.Errorf("%s: %s after %s", c.name, g.Round.Outcome, g.Round.Elapsed)
		}
	}
}
