package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
	"snake/systems/twists/kit"
)

func TestTwin(t *testing.T) {
	systemstest.Run(t, with(twists.Twin), []systemstest.Case{
		{Name: "the step after a meal goes on changing ends", Before: `. . > > A * .`, Moves: ". .", After: `. . A < < < .`},
		{Name: "then it goes back the way it came", Before: `. . > > A * .`, Moves: ". . .", After: `. A < < < . .`},
		{Name: "round corners", Before: `
			. . . . . .
			. . . > v .
			. . . . v .
			. . * A < .`, Moves: ". . .", After: `
			. . . . . .
			. . A < < .
			. . . . ^ .
			. . . > ^ .`},
		{Name: "a tail that faces a wall turns aside", Before: `
			> > A *
			. . . .`, Moves: ". . .", After: `
			v < < .
			A . . .`},
		{Name: "a tail with no way out stays the tail", Before: `> > A * . .`, Moves: ". .", After: `. > > > A .`},
		{Name: "a turn meant for the old head is dropped", Before: `
			. . > > A *
			. . . . . .`, Moves: ". v .", After: `
			. A < < < .
			. . . . . .`},
		{Name: "other food does not count", Before: `. > A o .`, Moves: ". .", After: `. . > > A`},
	})
}

func TestRaspberriesFollowATwinBackAndForthThroughAOneWayWarp(t *testing.T) {
	exit := components.Position{X: 8}
	terrain := &components.Terrain{Gates: []components.Gate{{At: components.Position{X: 6}, Warp: new(components.WarpTo(exit))}, {At: exit}}}
	g := systemstest.New(t, `. . . > > A . # . * .`, append(with(twists.Twin), systems.Build(terrain), systems.Stranding)...)
	firstRoom := components.Position{}
	g.Wait(2)
	equal(t, "the first room is sealed behind the head", g.Board.Sealed(firstRoom), true)
	g.Wait(1)
	equal(t, "and once the head is back in it", g.Board.Sealed(firstRoom), false)
	kit.Reverse(g.World, g.Players[0])
	g.Wait(1)
	equal(t, "and once it has changed ends again", g.Board.Sealed(firstRoom), true)
}
