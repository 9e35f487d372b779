package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestWalls(t *testing.T) {
	const before = `
		> A * * . . . . .
		. . . . . . . . .
		. . . . . . . . .`
	systemstest.Run(t, with(twists.Walls), []systemstest.Case{
		{Name: "the first raspberry leaves nothing", Before: before, Moves: ".", After: `
			> > A * . . . . .
			. . . . . . . . .
			. . . . . . . . .`},
		{Name: "no block beside an edge, beside another or near a head", Before: `
			> A * * . . . . . #
			. . . . . . . . . .
			. . . . . . . . . .`, Moves: ". .", After: `
			> > > A . . . . . #
			. . . . . . . # . .
			. . . . . . . . . .`},
		{Name: "none where there is no fair place", Before: `
			> A * * . . .
			. . . . . . .
			. . . . . . .`, Moves: ". .", After: `
			> > > A . . .
			. . . . . . .
			. . . . . . .`},
	})
}

func TestWallsNeverSealACellOffOrMakeADeadEnd(t *testing.T) {
	g := systemstest.New(t, field, with(twists.Walls.With(1), twists.Wrap, twists.Phantom)...)
	for range 60 {
		feed(g)
	}
	if blocks := len(shown(g, components.SpriteBlock)); blocks < 8 {
		t.Fatalf("only %d blocks", blocks)
	}
	for i := range g.Board.Cells() {
		at, ways := g.Board.Position(i), 0
		for _, heading := range components.Directions {
			if !g.Board.Traits(g.Board.Next(at, heading)).Has(components.IsSolid) {
				ways++
			}
		}
		if !g.Board.Traits(at).Has(components.IsSolid) && (ways < 2 || g.Board.Sealed(at)) {
			t.Fatalf("%v is a trap\n%s", at, systemstest.Draw(g.World))
		}
	}
}
