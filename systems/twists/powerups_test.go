package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// The powers, as the dice name them.
const (
	halving = iota
	doubling
	shielding
	reversing
)

// offered waits for one pick-up, on the cell with that index.
func offered(t *testing.T, board string, power, cell int, more ...twists.Twist) *systemstest.Game {
	rules := with(append(more, twists.Powerups.With(10))...)
	g := systemstest.New(t, board, append(rules, systemstest.Loaded(systemstest.Dice{"power": power, "pick-up": cell}))...)
	g.Hold(10 * 8)
	return g
}

func TestPowerupsHalve(t *testing.T) {
	g := offered(t, `> > > > > A . . .`, halving, 6)
	g.Play(". .")
	g.Want(`. . . . . > > A .`)
	equal(t, "points", g.Players[0].Score.Points, 2)
}

func TestPowerupsDouble(t *testing.T) {
	g := offered(t, `> > A . . . . . . . . .`, doubling, 3)
	g.Wait(6)
	g.Want(`. . . > > > > > A . . .`)
}

func TestPowerupsReverseRivalsOnly(t *testing.T) {
	g := offered(t, `
		> A . . . . .
		. . . > > B .`, reversing, 2)
	g.Play(".. .. ..")
	g.Want(`
		. . . > A . .
		. . . B < < .`)
}

func TestPowerupsGoIfLeft(t *testing.T) {
	g := offered(t, field, halving, 40)
	pickup := the(t, g, components.SpriteHalve)
	g.Tape = nil
	g.Hold(12 * 8)
	equal(t, "still there", g.Exists(pickup), false)
}
