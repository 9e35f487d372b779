package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestMirror(t *testing.T) {
	systemstest.Run(t, with(twists.Mirror), []systemstest.Case{
		{Name: "copies through the centre", Before: `
			> > A . . . . . .
			. . . . . . . . .
			. . . . . . . . .
			. . . . . . . . .`, Moves: "v", After: `
			. > v . . . . . .
			. . A . . . . . .
			. . . . . . a . .
			. . . . . . ^ < .`},
		{Name: "meeting it is deadly", Before: `> A . . . . . . .`, Moves: ". . .", After: `. . . . . . . . .`},
		{Name: "both grow on what either eats", Before: `
			> A . . . . . . .
			. . . . . . * . .`, Moves: ". . .", After: `
			. . > > A . . . .
			. . . . a < < . .`},
		{Name: "a reflection that crashes only breaks", Before: `
			> A . . . . . . .
			. . . . . . # . .`, Moves: ".", After: `
			. > A . . . . . .
			. . . . . . # . .`},
		{Name: "none forms near a head", Before: `
			> A . . .
			. . . . .`, After: `
			> A . . .
			. . . . .`},
	})
}

func TestMirrorFormsAgainAfterASecond(t *testing.T) {
	g := systemstest.New(t, `
		> A . . . . . . . . . . . .
		. . . . . . . . . . . # . .`, with(twists.Mirror)...)
	g.Play(". . .")
	g.Hold(5)
	equal(t, "snakes", len(g.Snakes), 1)
	g.Hold(1)
	g.Want(`
		. . . > A . . . . . . . . .
		. . . . . . . . . a < # . .`)
	equal(t, "deaths", g.Players[0].Life.Deaths, 0)
}

func TestNoReflectionFormsWhereAWarpLeadsAHead(t *testing.T) {
	warp := systems.System{Phase: systems.Setup, Run: func(w *components.World) {
		w.SetWarp(w.SpawnItem(components.Position{X: 2}, components.SpriteWarp, 0), components.WarpTo(components.Position{X: 9}))
	}}
	g := systemstest.New(t, `> A . . . . . . . . .`, append(with(twists.Mirror), warp)...)
	g.Want(`> A @ . . . . . . . .`)
}

func TestFoodMakesWayForAReflection(t *testing.T) {
	g := systemstest.New(t, `
		> > A . . . . . . . . . . . .
		. . . . . . . . . . . . * . *`, with(twists.Mirror)...)
	equal(t, "snakes", len(g.Snakes), 2)
	equal(t, "raspberries", len(g.Raspberries), 2)
	for _, food := range g.Food {
		if g.Board.Traits(food.Position()).Has(components.IsSolid) {
			t.Errorf("the food at %v is covered:\n%s", food.Position(), systemstest.Draw(g.World))
		}
	}
}
