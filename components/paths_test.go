package components_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
)

func TestChainedWarpsAreFollowedAndNeverLoopForEver(t *testing.T) {
	w := newWorld(8, 4)
	gate := func(from, beyond int) {
		warp := components.WarpTo(components.Position{X: beyond})
		warp.Beyond = true
		w.SetWarp(w.SpawnItem(components.Position{X: from}, components.SpriteWarp, 0), warp)
	}
	gate(1, 2)
	gate(3, 5)
	if next := w.Board.Next(components.Position{}, components.Right); next.X != 6 {
		t.Errorf("the chain leads to %v, want column 6", next)
	}
	gate(6, 0)
	if next := w.Board.Next(components.Position{}, components.Right); !w.Board.Contains(next) {
		t.Errorf("the loop leads off the board, to %v", next)
	}
}

func TestJoinedEdgesLeadAcross(t *testing.T) {
	board := newWorld(8, 4).Board
	equal(t, "past the edge", board.Traits(board.Next(at(0, 0), components.Left)), components.IsSolid)
	equal(t, "distance", board.Distance(at(0, 0), at(7, 3)), 10)
	board.JoinEdges()
	equal(t, "left", board.Next(at(0, 0), components.Left), at(7, 0))
	equal(t, "down", board.Next(at(2, 3), components.Down), at(2, 0))
	equal(t, "distance across", board.Distance(at(0, 0), at(7, 3)), 2)
}

func TestAWarpPutsAHeadOnTheExitForItsHeading(t *testing.T) {
	w := newWorld(8, 4)
	w.SetWarp(w.SpawnItem(at(1, 0), components.SpriteWarp, 0), components.Warp{Exits: [4]components.Position{components.Right: at(5, 2)}})
	equal(t, "exit", w.Board.Next(at(0, 0), components.Right), at(5, 2))
}

func TestOnlyWallsAndWarpsChangeThePaths(t *testing.T) {
	for traits, changes := range map[components.Traits]int{
		components.IsSolid: 1, components.IsWarp: 1, components.IsEdible: 0, components.IsSolid | components.IsFleeting: 0,
	} {
		w := newWorld(4, 4)
		lay(w, at(1, 0), at(0, 0))
		w.SpawnItem(at(2, 2), components.SpriteBlock, traits)
		equal(t, "revision", w.Board.Revision, changes)
		equal(t, "changes to survey", len(w.Board.PathChanges), changes)
	}
}

func TestASealedCellIsNotFree(t *testing.T) {
	board := newWorld(2, 1).Board
	board.SetReach([]bool{true, false})
	equal(t, "sealed", board.Sealed(at(1, 0)) && !board.Free(at(1, 0)), true)
	equal(t, "free cells", board.FreeCount(), 1)
}

func TestAClearRunEndsAtTheTraitsTheEdgeOrTheLimit(t *testing.T) {
	board := systemstest.New(t, `. . * . # .`).Board
	for _, c := range []struct {
		heading     components.Direction
		traits      components.Traits
		limit, want int
	}{
		{components.Right, components.IsSolid, 5, 3},
		{components.Right, components.IsEdible, 5, 1},
		{components.Right, components.IsSolid, 2, 2},
		{components.Left, components.IsSolid, 5, 0},
	} {
		if got := board.ClearRun(components.Position{}, c.heading, c.limit, c.traits); got != c.want {
			t.Errorf("%+v: a run of %d", c, got)
		}
	}
}
