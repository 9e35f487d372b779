package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func starvingAfter(steps int, more ...systems.System) []systems.System {
	hunger := twists.Hunger.With(steps)
	return systems.Core(append(hunger.Systems(hunger.Params), more...)...)
}

func TestHunger(t *testing.T) {
	systemstest.Run(t, starvingAfter(3), []systemstest.Case{
		{Name: "lives until the last step", Before: `> A . . . .`, Moves: ". .", After: `. . > A . .`},
		{Name: "starves in it", Before: `> A . . . .`, Moves: ". . .", After: `. . . . . .`},
		{Name: "a meal in the last step is in time", Before: `> A . . * . .`, Moves: ". . . . .", After: `. . . . > > A`},
		{Name: "a rival's meal is no help", Before: `
			> A . . .
			> B * . .`, Moves: ".. .. ..", After: `
			. . . . .
			. . > > B`},
	})
}

func TestFoodThatAddsNoLengthIsNoMeal(t *testing.T) {
	g := systemstest.New(t, `> A . . . .`, starvingAfter(3)...)
	g.SpawnFood(components.Position{X: 3}, components.SpriteKey, components.Edible{})
	if g.Wait(3); g.Players[0].Life.Crash.Cause != "Starved" {
		t.Errorf("the crash is %+v", g.Players[0].Life.Crash)
	}
}

func TestHungerShowsAndWarns(t *testing.T) {
	g := systemstest.New(t, `> A . . . . . . * .`, starvingAfter(8)...)
	player := g.Players[0]
	g.Wait(6)
	want := components.Gauge{Label: "Health", Style: components.Bar, Value: 2, Max: 8}
	if player.Score.Gauges[0] != want || g.Count(components.Warned) != 1 || !player.Snake.Head.Look.Badges.Has(components.Hungry) {
		t.Errorf("at a quarter: gauges %v, events %v", player.Score.Gauges, g.Events)
	}
	if g.Wait(1); player.Score.Gauges[0].Value != 8 || player.Snake.Head.Look.Badges.Has(components.Hungry) {
		t.Errorf("after a meal: gauges %v", player.Score.Gauges)
	}
}

func TestASnakeReturnsFed(t *testing.T) {
	g := systemstest.New(t, `. . . . . . . . . . > A # . . . . . . . . .`, starvingAfter(20, systems.EndlessLives)...)
	for g.Wait(1); g.Players[0].Snake == nil && g.Round.Step < 100; {
		g.Wait(1)
	}
	if left := g.HungerOf(g.Players[0]).Left; left != 20 {
		t.Errorf("it is back with %d steps", left)
	}
}

func TestASnakeSavedFromStarvingStartsAfresh(t *testing.T) {
	save := systems.System{Phase: systems.React, Run: func(w *components.World) {
		if w.Round.Step == 3 {
			*w.Snakes[0].Crash = components.Crash{}
		}
	}}
	g := systemstest.New(t, `> A . . . . .`, starvingAfter(3, save)...)
	g.Wait(5)
	g.Want(`. . . . . > A`)
}
