package twists_test

import (
	"testing"
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestTimerEndsTheRoundOnTheSecond(t *testing.T) {
	for _, speed := range []time.Duration{3, 8, 12, 60} {
		g := systemstest.New(t, `> A .`, with(twists.Timer.With(2))...)
		g.Beat.Interval = time.Second / speed
		g.Hold(int(2*speed - 1))
		equal(t, "over a step early", g.Round.Over(), false)
		equal(t, "seconds shown", g.Round.Gauges[0].Value, 1)
		g.Hold(1)
		equal(t, "outcome", g.Round.Outcome, components.Won)
	}
}

func TestTimerJudges(t *testing.T) {
	timer := twists.Timer.With(1)
	for _, c := range []struct {
		name, board string
		rules       []systems.System
		want        components.Outcome
	}{
		{"the leader wins", `> A * . > B .`, with(timer), components.Won},
		{"equal points draw", `> A * . > B *`, with(timer), components.Draw},
		{"a lone player short of the target loses", `> A *`, with(timer, twists.Target.With(2)), components.Lost},
		{"among rivals the leader wins even so", `> A * . > B .`, with(timer, twists.Target.With(2)), components.Won},
	} {
		g := systemstest.New(t, c.board+` .`, c.rules...)
		g.Hold(7)
		g.Step()
		equal(t, c.name, g.Round.Outcome, c.want)
		equal(t, c.name+": A is the winner", g.Players[0].Score.Winner, c.want == components.Won)
	}
}

func TestTimerDoesNotPardonACrashInTheLastStep(t *testing.T) {
	g := systemstest.New(t, `. > A`, with(twists.Timer.With(1))...)
	g.Hold(7)
	g.Step()
	equal(t, "outcome", g.Round.Outcome, components.Lost)
}

func TestTimerCrownsNobodyWhoIsOut(t *testing.T) {
	g := systemstest.New(t, `
		> A * # . . . . . . . .
		> B . . . . . . . . . .
		> C . . . . . . . . . .`, with(twists.Timer.With(1), twists.Survivor)...)
	g.Players[0].Score.Points, g.Players[2].Score.Points = 5, 1
	g.Wait(8)
	equal(t, "the one who is out wins", g.Players[0].Score.Winner, false)
	equal(t, "the best of the rest wins", g.Players[2].Score.Winner, true)
}
