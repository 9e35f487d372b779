package twists_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// inTeams puts A with C, and B with D.
func inTeams(more ...twists.Twist) []systems.System {
	return with(append(more, twists.Teams)...)
}

// oneTeam is inTeams with everybody in the first.
func oneTeam(more ...twists.Twist) []systems.System {
	choose := systems.System{Phase: systems.Setup, Run: func(w *components.World) {
		for _, player := range w.Players {
			components.Attach(w, player.Entity, components.ChosenTeamType, 1)
		}
	}}
	return append([]systems.System{choose}, inTeams(more...)...)
}

// lettersOf spells the players for whom something holds.
func lettersOf(g *systemstest.Game, holds func(*components.Player) bool) (letters string) {
	for slot, player := range g.Players {
		if holds(player) {
			letters += string(rune('A' + slot))
		}
	}
	return letters
}

func isAlive(player *components.Player) bool { return player.Snake != nil }
func hasWon(player *components.Player) bool  { return player.Score.Winner }

func TestDealTeams(t *testing.T) {
	for _, c := range []struct {
		count        int
		chosen, want []int
	}{
		{2, []int{0, 0, 0, 0, 0}, []int{1, 2, 1, 2, 1}},
		{3, []int{0, 0, 0, 0}, []int{1, 2, 3, 1}},
		{4, []int{0}, []int{1}},
		{2, []int{1, 1, 0, 0}, []int{1, 1, 2, 2}},
		{2, []int{0, 0, 1, 1}, []int{2, 2, 1, 1}},
		{2, []int{2, 2, 2}, []int{2, 2, 2}},
		{2, []int{4, 3}, []int{1, 2}},
	} {
		if got := twists.DealTeams(c.count, c.chosen); !slices.Equal(got, c.want) {
			t.Errorf("%d teams of %v: got %v, want %v", c.count, c.chosen, got, c.want)
		}
	}
}

func TestOnlyTeamMatesPassThroughEachOther(t *testing.T) {
	for name, c := range map[string]struct{ board, moves, alive string }{
		"a body":         {". . v . .\n> A v . .\n. . C . .\n. . . . .\n> B . . .", ".", "ABC"},
		"a head":         {"> A . C <\n> B . . .", ".", "ABC"},
		"nose to nose":   {"> A C < .\n> B . . .", ".", "ABC"},
		"a rival's body": {". . v . .\n> A v . .\n. . B . .\n. . . . .\n> C . . .", ".", "BC"},
		"its own body":   {"> > > v .\n. . A < .\n> B . . .\n> C . . .", "^", "BC"},
	} {
		g := systemstest.New(t, c.board, inTeams()...)
		if g.Play(c.moves); lettersOf(g, isAlive) != c.alive {
			t.Errorf("%s: %s live, want %s", name, lettersOf(g, isAlive), c.alive)
		}
	}
}

func TestTeamsReachATargetTogether(t *testing.T) {
	g := systemstest.New(t, `
		> A * * .
		> B * * *
		> C * . .`, inTeams(twists.Target.With(3))...)
	if g.Play(". ."); lettersOf(g, hasWon) != "AC" {
		t.Errorf("%q won, want A and C", lettersOf(g, hasWon))
	}
}

func TestTheTimerCountsThePointsOfATeamMateWhoIsOut(t *testing.T) {
	g := systemstest.New(t, `
		> A * * # . . . . . .
		> B * * . . . . . . .
		> C * . . . . . . . .`, inTeams(twists.Timer.With(1))...)
	if g.Wait(8); lettersOf(g, hasWon) != "AC" {
		t.Errorf("%q won, want A and C", lettersOf(g, hasWon))
	}
}

func TestOneTeamPlaysAsALonePlayerDoes(t *testing.T) {
	const board = `
		> A . . . . . . . . .
		> B . . . . . . . . .`
	g := systemstest.New(t, board, oneTeam(twists.Survivor)...)
	if g.Wait(9); g.Round.Over() {
		t.Errorf("survivor ended at once: %s", g.Round.Outcome)
	}
	if g.Wait(1); g.Round.Outcome != components.Lost {
		t.Errorf("all crashed, and the round is %s", g.Round.Outcome)
	}
	g = systemstest.New(t, board, oneTeam(twists.Timer.With(1), twists.Target)...)
	if g.Wait(8); g.Round.Outcome != components.Lost {
		t.Errorf("the target was missed, and the round is %s", g.Round.Outcome)
	}
}

func TestSpeedupGoesByOnePlayerOfATeam(t *testing.T) {
	g := systemstest.New(t, `
		> A * .
		> B * .`, oneTeam(twists.Speedup.With(2))...)
	if g.Play("."); g.Beat.Interval != systemstest.Interval {
		t.Errorf("a point each changed the beat to %v", g.Beat.Interval)
	}
}

func TestATeamMateBoxesNoPeacefulSnakeIn(t *testing.T) {
	g := systemstest.New(t, `
		> > > A # . .
		. . > > > B .`, oneTeam(twists.Peaceful)...)
	if g.Play("."); g.Players[0].Length() != 4 {
		t.Errorf("it has a way out, and yet shrank to %d", g.Players[0].Length())
	}
}

func TestReversingRivalsSparesTeamMates(t *testing.T) {
	g := systemstest.New(t, `
		. > A . . . . . .
		. > B . . . . . .
		. > C . . . . . .`, inTeams(twists.Powerups.With(1))...)
	g.Tape = systemstest.Dice{"pick-up": 7, "power": 3}
	g.Hold(8)
	g.Wait(6)
	headsLeft := func(player *components.Player) bool { return player.Snake.Heading() == components.Left }
	if got := lettersOf(g, headsLeft); got != "B" {
		t.Errorf("%q turned round, want B", got)
	}
}
