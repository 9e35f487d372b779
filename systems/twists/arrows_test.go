package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestATurnLeavesAnArrow(t *testing.T) {
	g := systemstest.New(t, "> A . \n . . . \n . . .", with(twists.Arrows)...)
	g.Play(". v .")
	g.Want(". . % \n . . v \n . . A")
	equal(t, "it points", *the(t, g, "arrow").Direction, components.Down)
}

// loop has a snake turn down at 2,1, go round, and come to that cell again heading left.
func loop(t *testing.T) *systemstest.Game {
	g := systemstest.New(t, `
		. . . . .
		> A . . .
		. . . . .
		. . . . .`, with(twists.Arrows)...)
	g.Play(". v . > . ^ . < .")
	return g
}

func TestAnArrowOverridesAKeyAndIsSpent(t *testing.T) {
	g := loop(t)
	g.Play("^")
	equal(t, "steered", g.Count(twists.Steered), 1)
	g.Play(".")
	g.Want(`
		. . . . .
		. . . . %
		. . v . .
		. . A . %`)
}

func TestAnArrowThatIsFollowedStays(t *testing.T) {
	g := loop(t)
	g.Play("v .")
	g.Want(`
		. . . . .
		. . % . %
		. . v . .
		. . A . %`)
}

func TestAnArrowThatIsMetHeadOnIsWipedOut(t *testing.T) {
	g := systemstest.New(t, `
		. v . . . . . . . .
		. A . . . . . . B <
		. . . . . . . . . .`, with(twists.Arrows)...)
	g.Play(">.")
	g.RemoveSnake(g.Snakes[0])
	g.Players[0].Life.Left = 0
	g.Wait(7)
	g.Want(`
		. . . . . . . . . .
		B < . . . . . . . .
		. . . . . . . . . .`)
	equal(t, "items", len(g.Items), 0)
}

func TestArrowsGoSoLongAfterTheTailHasPassed(t *testing.T) {
	g := systemstest.New(t, "> > A \n . . .", with(twists.Arrows.With(20))...)
	g.Play("v")
	g.Hold(3 + 20 - 1)
	the(t, g, "arrow-fading")
	g.Hold(1)
	equal(t, "items", len(g.Items), 0)
}
