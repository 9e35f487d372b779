package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func openTo(way components.Direction, picked ...twists.Twist) []systems.System {
	return append(with(picked...), systemstest.Loaded(systemstest.Dice{"way in": int(way)}))
}

func TestGuarded(t *testing.T) {
	const before = ". . . . . . . \n > A . . . * . \n . . . . . . ."
	systemstest.Run(t, openTo(components.Down, twists.Guarded), []systemstest.Case{
		{Name: "a shield kills, and keeps its raspberry", Before: before, Moves: ". . . .", After: ". . . . . . . \n . . . . . * . \n . . . . . . ."},
		{Name: "the open side", Before: before, Moves: "^ > . . . v", After: ". . . . > v . \n . . . . . A . \n . . . . . . ."},
		{Name: "no shield comes near a head", Before: `> A . . * .`, Moves: ". . .", After: `. . > > A .`},
	})
	systemstest.Run(t, openTo(components.Down, twists.Guarded.With(1)), []systemstest.Case{
		{Name: "one shield leaves three sides", Before: before, Moves: ". . . .", After: ". . . . . . . \n . . . > > A . \n . . . . . . ."},
	})
}

func TestAGuardLeavesARunUpAndAWayOn(t *testing.T) {
	g := systemstest.New(t, "> A . . . * . \n . . . . . . .", with(twists.Guarded)...)
	in := g.WaysAt(cell(5, 0)).In
	equal(t, "open along the edge", in == components.Left.Only() || in == components.Right.Only(), true)

	g = systemstest.New(t, "> A . . . . * \n . . . . . . .", with(twists.Guarded)...)
	equal(t, "in a corner", g.WaysAt(cell(6, 0)).In, components.AllHeadings)
}

func TestAGuardFallsInTime(t *testing.T) {
	g := systemstest.New(t, `> A . . . * .`, openTo(components.Left, twists.Guarded)...)
	g.Hold(31)
	equal(t, "barred", g.Barred(cell(5, 0), components.Right), true)
	g.Hold(1)
	equal(t, "barred after two laps", g.Barred(cell(5, 0), components.Right), false)
}

func TestAMagnetPullsNoShieldNearAHead(t *testing.T) {
	g := systemstest.New(t, `> A . . . . * .`, openTo(components.Left, twists.Guarded, twists.Magnet)...)
	g.Hold(5)
	g.Want(`> A . . . * . .`)
}
