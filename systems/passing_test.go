package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

// allies lets A and B through each other.
var allies = systems.PassThrough(func(_ *components.World, snake *components.Snake, thing *components.Thing) bool {
	return thing.Snake != nil && snake.Player.Slot+thing.Snake.Player.Slot == 1
})

func TestAHeadGoesThroughWhatARuleLetsItPass(t *testing.T) {
	systemstest.Run(t, systems.Core(allies), []systemstest.Case{
		{Name: "a head", Before: `. > A . B < .`, Moves: ". . .", After: `. B < . > A .`},
		{Name: "nose to nose", Before: `. > A B < .`, Moves: ". .", After: `. B < > A .`},
		{Name: "but not a wall", Before: `> A # . . B <`, Moves: ".", After: `. . # . B < .`},
	})
}

func TestWhatIsPassedHidesNothingElseOnItsCell(t *testing.T) {
	g := systemstest.New(t, `
		. . v . .
		. . v . .
		> A v C <
		. . B . .
		. . . . .`, systems.Movement, systems.Collision, allies)
	g.Play(".")
	if crash := *g.Snakes[0].Crash; crash.Cause != components.HitHead || crash.Culprit != g.Players[2] {
		t.Errorf("A has %+v, want a head-on with C", crash)
	}
}
