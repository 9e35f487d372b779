package tiles_test

import (
	"testing"

	"snake/components"
	"snake/systems/tiles"
)

func TestExit(t *testing.T) {
	reach, both := components.Task{ReachExit: true}, components.Task{ReachExit: true, EatEverything: true}
	for name, c := range map[string]struct {
		things string
		task   components.Task
		want   components.Reason
	}{
		"it is open":                  {`. . . X * .`, reach, tiles.ExitReached},
		"a key is left":               {`. . . X ! .`, reach, ""},
		"the key is taken":            {`. . ! X . .`, reach, tiles.ExitReached},
		"a raspberry is left":         {`. . . X * .`, both, ""},
		"everything is eaten":         {`. . * X . .`, both, tiles.ExitReached},
		"eating everything is not it": {`. . * . X .`, both, ""},
		"it is not the goal":          {`. . . X . .`, components.Task{}, ""},
	} {
		g := lay(t, `> A . . . .`, c.things, c.task)
		if g.Play(". ."); g.Round.Reason != c.want {
			t.Errorf("%s: the round ends by %q, want %q", name, g.Round.Reason, c.want)
		}
	}
}

func TestTheFirstAtTheExitWinsWhateverThePoints(t *testing.T) {
	g := lay(t, `
		> A . .
		> B . .`, `
		. . * X
		. . X .`, components.Task{ReachExit: true})
	g.Play("..")
	if g.Players[0].Score.Winner || !g.Players[1].Score.Winner {
		t.Error("the second player did not win alone")
	}
}

func TestACrashInTheExitIsNoWin(t *testing.T) {
	g := lay(t, `> A . B <`, `. . X . .`, components.Task{ReachExit: true})
	g.Play("..")
	wantEnd(t, g, components.Draw, components.NoLivesLeft)
}

func TestABoardIsNotFullBeforeTheExit(t *testing.T) {
	g := lay(t, `> A . .`, `. . * X`, components.Task{ReachExit: true, EatEverything: true})
	g.Play(".")
	wantEnd(t, g, components.Unfinished, "")
}
