package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

const leavingAndCrossing = `
	> > A
	. . B
	. . ^`

func TestIgnoringCrashed(t *testing.T) {
	rules := []systems.System{systems.Movement, systems.Edges, systems.IgnoringCrashed(systems.Collision), systems.Death}
	systemstest.Run(t, rules, []systemstest.Case{
		{Name: "a snake that left the board is in nobody's way", Before: leavingAndCrossing, Moves: "..", After: `
			. . B
			. . ^
			. . .`},
		{Name: "one that crashes in the same system still is", Before: `
			> > A #
			. . B .
			. . ^ .`, Moves: "..", After: `
			. . . #
			. . . .
			. . . .`},
	})
}

func TestCrashedSnakesAreSolidAgainAfterwards(t *testing.T) {
	g := systemstest.New(t, leavingAndCrossing, systems.Movement, systems.Edges, systems.IgnoringCrashed(systems.Collision))
	g.Wait(1)
	for part := range g.Snakes[0].Parts() {
		if !part.Is(components.IsSolid) {
			t.Errorf("the part at %v is not solid", part.Position())
		}
	}
}
