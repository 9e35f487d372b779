package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
	"snake/systems/twists/kit"
)

// gateAt is plain Snake with one gate, and any twists.
func gateAt(x, y int, heading components.Direction, more ...twists.Twist) []systems.System {
	return append(with(more...), kit.AtOpening(func(w *components.World) { twists.PlaceGate(w, pose(x, y, heading)) }))
}

func TestGates(t *testing.T) {
	systemstest.Run(t, gateAt(2, 0, components.Right), []systemstest.Case{
		{Name: "the way it points", Before: `> A . . . .`, Moves: ". . . .", After: `. . % . > A`},
		{Name: "against it", Before: `. . . A < .`, Moves: ".", After: `. . % . . .`},
		{Name: "from the side", Before: ". . . \n . . A \n . . ^", Moves: ".", After: ". . % \n . . . \n . . ."},
		{Name: "any way out", Before: "> A . \n . . . \n . . .", Moves: ". v .", After: ". . % \n . . v \n . . A"},
	})
	systemstest.Run(t, gateAt(2, 0, components.Left, twists.Peaceful), []systemstest.Case{
		{Name: "a peaceful snake waits", Before: "> A . \n . . .", Moves: ". .", After: "> A % \n . . ."},
	})
}

func TestARaspberryRaisesAGateWithACoin(t *testing.T) {
	for heading, points := range map[components.Direction]int{components.Right: 1 + 2, components.Left: 1} {
		g := systemstest.New(t, field, with(twists.Gates)...)
		g.Tape = systemstest.Dice{"gate": 16 + 8, "gate's heading": int(heading)}
		g.Play(". v > . . . .")
		equal(t, "points at a gate that points "+heading.String(), g.Players[0].Score.Points, points)
		equal(t, "alive", len(g.Snakes) == 1, heading == components.Right)
	}
}

func TestACoinGoesAndItsGateStays(t *testing.T) {
	g := systemstest.New(t, field, with(twists.Gates)...)
	g.Step()
	the(t, g, "gate-coin")
	g.Hold(40)
	equal(t, "coins", len(shown(g, "gate-coin")), 0)
	the(t, g, "gate")
}

func TestTheOldestGateGoesWhenThereAreMany(t *testing.T) {
	g := systemstest.New(t, field, with(twists.Gates)...)
	g.Step()
	first := the(t, g, "gate")
	for range 4 {
		feed(g)
	}
	equal(t, "the first is there", g.Exists(first), false)
	equal(t, "gates", len(shown(g, "gate")), 4)
	equal(t, "coins", len(shown(g, "gate-coin")), 4)
}
