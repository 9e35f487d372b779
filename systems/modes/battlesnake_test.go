package modes_test

import (
	"slices"
	"testing"

	"snake/systems"
	"snake/systems/modes"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func battlesnakeRules() []systems.System {
	return slices.Concat(modes.Battlesnake.Systems, twists.Rules(modes.Battlesnake.Twists...))
}

func TestBattlesnake(t *testing.T) {
	systemstest.Run(t, battlesnakeRules(), []systemstest.Case{
		{Name: "the tail moves in the step of a meal", Before: `> A * .`, Moves: ".", After: `. > A .`},
		{Name: "and stays in the next", Before: `> A * .`, Moves: ". .", After: `. > > A`},
		{Name: "so a rival may follow it once", Before: `> B > A * .`, Moves: "..", After: `. > B > A .`},
		{Name: "but not twice", Before: `> B > A * .`, Moves: ".. ..", After: `. . . > > A`},
		{Name: "the longer wins a head-on", Before: `> > A . B <`, Moves: "..", After: `. > > A . .`},
		{Name: "a snake off the board is in nobody's way", Before: `
			> > A
			. . B
			. . ^`, Moves: "..", After: `
			. . B
			. . ^
			. . .`},
	})
}

func TestAStarvedSnakeWinsNoHeadOn(t *testing.T) {
	g := systemstest.New(t, `> > A . B <`, battlesnakeRules()...)
	g.HungerOf(g.Players[0]).Left = 1
	g.Wait(1)
	g.Want(`. . . B < .`)
	if !g.Players[1].Score.Winner {
		t.Errorf("the round is %s", g.Round.Outcome)
	}
}

func TestNewFoodIsNeverBesideAHead(t *testing.T) {
	g := systemstest.New(t, `> A . . . .`, battlesnakeRules()...)
	g.Supply.Raspberries = 4
	g.Wait(1)
	g.Want(`* > A . * *`)
}
