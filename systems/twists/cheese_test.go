package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestCheese(t *testing.T) {
	systemstest.Run(t, with(twists.Cheese), []systemstest.Case{
		{Name: "a raspberry adds two", Before: `> A * . .`, Moves: ". .", After: `> > > A .`},
		{Name: "through a hole", Before: `
			. . . v . .
			. . . B . .
			> > > > A .
			. . . . . .`, Moves: ".. ^.", After: `
			. . . . . .
			. . . . . A
			. . > v > ^
			. . . B . .`},
		{Name: "not between the holes", Before: `
			. . v . . .
			. . B . . .
			> > > > A .
			. . . . . .`, Moves: "..", After: `
			. . . . . .
			. . . . . .
			. > > > > A
			. . . . . .`},
	})
}

func TestCheeseHolesStayOnTheirCells(t *testing.T) {
	g := systemstest.New(t, `> > A * * . . . . .`, with(twists.Cheese)...)
	for range 6 {
		g.Step()
		for _, segment := range g.Snakes[0].Body.Segments() {
			equal(t, "solid", segment.Is(components.IsSolid), segment.Position().X%2 == 0)
		}
	}
}
