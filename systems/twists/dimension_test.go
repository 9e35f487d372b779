package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// cellsInTurn is a tape that builds upright walls on these middle cells.
type cellsInTurn []int

func (c *cellsInTurn) Decide(topic components.Topic, _ int, _ func() int) int {
	if topic != "rift" {
		return 0
	}
	next := (*c)[0]
	*c = (*c)[1:]
	return next
}

// twoWalls has a solid wall in column 10, and a ghost in column 6.
func twoWalls(t *testing.T, snakes string) *systemstest.Game {
	const empty = ". . . . . . . . . . . . . . \n"
	tape := systems.System{Phase: systems.Setup, Run: func(w *components.World) { w.Tape = &cellsInTurn{14 + 10, 14 + 6} }}
	return systemstest.New(t, empty+snakes+"\n"+empty, append(with(twists.Dimension), tape)...)
}

func TestAGhostWallCanBeCrossed(t *testing.T) {
	g := twoWalls(t, `> A . . . . . . . . . . . .`)
	g.Wait(8)
	g.Want(`
		. . . . . . ? . . . # . . .
		. . . . . . ? . > A # . . .
		. . . . . . ? . . . # . . .`)
	g.Step()
	equal(t, "cause", g.Players[0].Life.Crash.Cause, components.HitObstacle)
}

func TestARaspberrySwapsTheWallsAfterAWarning(t *testing.T) {
	g := twoWalls(t, `> A * . . . . . . . . . . .`)
	g.Step()
	g.Hold(7)
	g.Want(`
		. . . . . . ! . . . ? . . .
		> > A . . . ! . . . ? . . .
		. . . . . . ! . . . ? . . .`)
	g.Hold(1)
	g.Want(`
		. . . . . . # . . . ? . . .
		> > A . . . # . . . ? . . .
		. . . . . . # . . . ? . . .`)
}

func TestAWallHardensNeitherUnderABodyNorBesideAHead(t *testing.T) {
	g := twoWalls(t, `> > A * . . . . . . . . . .`)
	g.Wait(2)
	g.Hold(10)
	g.Want(`
		. . . . . . # . . . ? . . .
		. > > > A . ! . . . ? . . .
		. . . . . . # . . . ? . . .`)
	g.Wait(5)
	equal(t, "under the tail", len(shown(g, "rift-closing")), 1)
	g.Step()
	equal(t, "behind it", len(shown(g, "rift")), 3)
}

func TestTwoPlayersNeedTwoRaspberriesForASwap(t *testing.T) {
	g := twoWalls(t, `> A * * . . . . . . . . B <`)
	g.Play(".^")
	equal(t, "swaps", g.Count(twists.DimensionsSwapped), 0)
	g.Play(".>")
	equal(t, "swaps", g.Count(twists.DimensionsSwapped), 1)
}
