package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
	"snake/systems/twists/kit"
)

// patrolAt is plain Snake with one patrol. Nothing is scattered.
func patrolAt(start components.Pose, steps int) []systems.System {
	return append(systems.Core(twists.PatrolRules()...), kit.AtOpening(func(w *components.World) { twists.PlacePatrol(w, start, steps) }))
}

func TestAPatrolPacesBetweenWallsAndMarksItsNextCell(t *testing.T) {
	g := systemstest.New(t, ". . . # . \n > A . . .", patrolAt(pose(1, 0, components.Right), 2)...)
	for _, row := range []string{". # ! # .", ". ! # # .", "! # . # .", "# ! . # .", ". # ! # ."} {
		g.Want(row + "\n > A . . .")
		g.Hold(2)
	}
}

func TestPatrols(t *testing.T) {
	systemstest.Run(t, patrolAt(pose(4, 0, components.Left), 1), []systemstest.Case{
		{Name: "it kills a head that it meets", Before: `. > A . . .`, Moves: ".", After: `. . ! # . .`},
		{Name: "a head cannot swap with it", Before: `. . > A . .`, Moves: ".", After: `. . . . # !`},
		{Name: "a head can follow it", Before: `. . . . . A <`, Moves: ". .", After: `. ! # A < . .`},
		{Name: "it turns back at a body", Before: ". . > v . . \n . . . A . . \n . . . . . .", Moves: ".", After: ". . . v # ! \n . . . v . . \n . . . A . ."},
		{Name: "it walks over food", Before: ". . . * . . \n > A . . . .", Moves: ". .", After: ". ! # * . . \n . . > A . ."},
	})
}

func TestAPatrolCatchesAHeadThatStandsStill(t *testing.T) {
	g := systemstest.New(t, `> A . . .`, patrolAt(pose(3, 0, components.Left), 1)...)
	g.Hold(2)
	equal(t, "cause", g.Players[0].Life.Wrecks[0].Crash.Cause, "Caught by a patrol")
}

func TestPatrolsComeWithTheRoundAndWithRaspberries(t *testing.T) {
	g := systemstest.New(t, field, with(twists.Patrols.With(1))...)
	first := the(t, g, "patrol")
	g.Step()
	equal(t, "patrols", len(shown(g, "patrol")), 2)

	g.RemoveItem(first)
	g.Hold(1)
	equal(t, "warnings", len(shown(g, "patrol-next")), 1)
}
