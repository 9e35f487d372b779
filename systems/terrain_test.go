package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestBuildLaysOutALevelAndItsStarts(t *testing.T) {
	exit := components.Position{X: 5, Y: 1}
	terrain := &components.Terrain{
		Size:   components.Size{Width: 7, Height: 2},
		Wraps:  true,
		Walls:  []components.Position{{X: 0, Y: 0}},
		Starts: []components.Pose{{At: components.Position{X: 3}, Heading: components.Left}},
		Gates:  []components.Gate{{At: components.Position{X: 2}, Pair: 1, Warp: new(components.WarpTo(exit))}, {At: exit, Pair: 1}},
	}
	w := opened(terrain.Size, 1, 1, keep(0), systems.StartAt(1, 1), systems.Build(terrain))
	if got, want := systemstest.Draw(w), "#.@A<<.\n.....?."; got != want {
		t.Errorf("the board is\n%s\nwant\n%s", got, want)
	}
	if next := w.Board.Next(w.Snakes[0].Head.Position(), components.Left); next != exit || !w.Board.EdgesJoined() {
		t.Errorf("the warp leads to %v, edges joined: %v", next, w.Board.EdgesJoined())
	}
}

func TestALevelMayStartSnakesCoiled(t *testing.T) {
	terrain := &components.Terrain{Coiled: true, Starts: []components.Pose{{At: components.Position{X: 3}, Heading: components.Right}}}
	w := opened(components.Size{Width: 6, Height: 1}, 1, 1, keep(0), systems.Build(terrain))
	if got := systemstest.Draw(w); got != "...A.." {
		t.Errorf("the board is %s", got)
	}
}
