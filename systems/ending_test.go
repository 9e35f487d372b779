package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestEnding(t *testing.T) {
	const nobody = -1
	for _, c := range []struct {
		name, board string
		bots        []int
		steps       int
		want        components.Outcome
		winner      int
	}{
		{"a living snake plays on", `> A . . *`, nil, 1, components.Unfinished, nobody},
		{"a lone crash loses", `* > A`, nil, 1, components.Lost, nobody},
		{"a full board wins", `> A *`, nil, 1, components.Won, 0},
		{"the last raspberry must be eaten too", `> A * *`, nil, 1, components.Unfinished, nobody},
		{"two that fill the board play on", `> A * * B <`, nil, 1, components.Unfinished, nobody},
		{"one crash of two plays on", `A < > B . *`, nil, 1, components.Unfinished, nobody},
		{"the last two crash on equal points", `* > A . B <`, nil, 1, components.Draw, nobody},
		{"when all are out the most points win", `A < > B *`, nil, 2, components.Won, 1},
		{"a bot that outlasts the people wins", `A < > B . *`, []int{1}, 1, components.Won, 1},
		{"bots alone play to the end", `A < > B . *`, []int{0, 1}, 1, components.Unfinished, nobody},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := systemstest.New(t, c.board, systems.Core()...)
			for _, slot := range c.bots {
				g.Players[slot].Control.Bot = true
			}
			g.Wait(c.steps)
			if g.Round.Outcome != c.want || (g.Count(components.Ended) == 1) != g.Round.Over() {
				t.Errorf("outcome %q announced %d times, want %q", g.Round.Outcome, g.Count(components.Ended), c.want)
			}
			for slot, player := range g.Players {
				if player.Score.Winner != (slot == c.winner) {
					t.Errorf("player %d: winner is %v", slot, player.Score.Winner)
				}
			}
		})
	}
}

func TestFillingFourByFourWins(t *testing.T) {
	for _, raspberries := range []int{1, 5} {
		g := systemstest.New(t, `
			> > A .
			. . . .
			. . . .
			. . . .`, systems.Core(keep(raspberries))...)
		const tour = ">v<<v>>v<<<^^^>>"
		for step := 0; step < 16*len(tour) && !g.Round.Over(); step++ {
			g.Play(string(tour[step%len(tour)]))
		}
		if g.Round.Reason != components.BoardFull || g.Players[0].Length() != 16 {
			t.Errorf("with %d raspberries: %q at length %d", raspberries, g.Round.Reason, g.Players[0].Length())
		}
	}
}

func TestABoardIsNotFullWhileSomethingWillGo(t *testing.T) {
	g := systemstest.New(t, `> A * .`, systems.Core()...)
	g.SpawnItem(components.Position{X: 3}, components.SpriteStone, components.IsSolid|components.IsFleeting)
	if g.Wait(1); g.Round.Over() {
		t.Errorf("the round ended: %s", g.Round.Reason)
	}
}

func TestALaterVerdictOverrulesAndTheEndIsToldOnce(t *testing.T) {
	g := systemstest.New(t, `> A`)
	systems.Win(g.World, g.Players[0], components.BoardFull)
	systems.Lose(g.World, components.NoLivesLeft)
	if g.Round.Outcome != components.Lost || g.Players[0].Score.Winner || g.Count(components.Ended) != 1 {
		t.Errorf("%s, told %d times", g.Round.Outcome, g.Count(components.Ended))
	}
}

func TestATwistCanShareAWinOnceTheRoundHasEnded(t *testing.T) {
	finishes := 0
	share := systems.System{Phase: systems.Finish, Run: func(w *components.World) {
		finishes++
		systems.WinTogether(w, w.Players[:2], w.Round.Reason)
	}}
	g := systemstest.New(t, `
		> A .
		> B .
		> C .`, systems.Core(share)...)
	g.Wait(2)
	won := func(slot int) bool { return g.Players[slot].Score.Winner }
	if g.Round.Outcome != components.Won || !won(0) || !won(1) || won(2) || finishes != 1 {
		t.Errorf("%s, with winners %v %v %v, after %d finishes", g.Round.Outcome, won(0), won(1), won(2), finishes)
	}
}
