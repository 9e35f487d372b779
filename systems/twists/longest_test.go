package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestTheScoreIsTheGreatestLengthOfAnyLife(t *testing.T) {
	g := systemstest.New(t, `
		> > A * * # . . . . . .
		. . . . . . . . . . . .
		. . . . . . . . . . . .`, with(twists.Longest, twists.Lives)...)
	player := g.Players[0]
	g.Supply.Raspberries = 0
	g.Play(". .")
	if !g.ByLength() || player.Score.Points != 5 {
		t.Fatalf("a snake of %d has %d points", player.Length(), player.Score.Points)
	}
	for g.Play("."); player.Snake == nil; {
		g.Wait(1)
	}
	if player.Length() != systems.StartLength || player.Score.Points != 5 {
		t.Errorf("back with a length of %d, it has %d points", player.Length(), player.Score.Points)
	}
}

func TestOnlyAMealThatBeatsTheRecordShowsPoints(t *testing.T) {
	g := systemstest.New(t, `> > > A . * * . .`, with(twists.Longest)...)
	g.Supply.Raspberries = 0
	g.Play(".")
	g.Snakes[0].Lengthen(-1)
	for _, want := range []struct{ shown, score int }{{0, 4}, {1, 5}} {
		g.Play(".")
		shown := 0
		for meal := range g.Happened(components.Ate) {
			shown += meal.Value
		}
		if score := g.Players[0].Score.Points; shown != want.shown || score != want.score {
			t.Errorf("at length %d the meal shows %d and the score is %d, want %v", g.Snakes[0].Length(), shown, score, want)
		}
	}
}

func TestANewcomerDoesNotInheritTheGreatestLength(t *testing.T) {
	g := systemstest.New(t, `
		> > > > > A . . . . . .
		. . . . . . . . . . . .`, append([]systems.System{systems.Seating}, with(twists.Longest)...)...)
	g.Step(components.Command{Direction: components.NoTurn, Action: components.Sit})
	equal(t, "points", g.Players[0].Score.Points, 0)
}
