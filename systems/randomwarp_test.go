package systems_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

// withRandomWarp is plain Snake on a level with a random warp at x, y, and any more gates.
func withRandomWarp(x, y int, more ...components.Gate) []systems.System {
	gates := append([]components.Gate{{At: components.Position{X: x, Y: y}, Random: true}}, more...)
	return systems.Core(systems.Build(&components.Terrain{Gates: gates}), systems.RandomWarps)
}

func TestARandomWarpLeadsWhereChanceSays(t *testing.T) {
	g := systemstest.New(t, `
		>>A.....
		........
		........`, withRandomWarp(4, 0)...)
	g.Tape = systemstest.Dice{"warp-exit": 17}
	g.Wait(2)
	g.Want(`
		..>>@...
		........
		.A......`)
	if g.Count(components.Warped) != 1 {
		t.Error("no event tells of the warp")
	}
}

// exits lists where the first snake would come out, over many draws.
func exits(g *systemstest.Game) (seen []components.Position) {
	for range 50 {
		g.Hold(1)
		seen = append(seen, g.Board.Next(g.Snakes[0].Head.Position(), components.Right))
	}
	slices.SortFunc(seen, components.Position.Compare)
	return slices.Compact(seen)
}

func TestARandomWarpLeadsOnlyToCellsWithRoomThatSnakesCanReach(t *testing.T) {
	g := systemstest.New(t, `
		>>A.#########
		..#...#...###
		............#
		#############
		#...........#`, withRandomWarp(3, 0)...)
	// From these alone, five cells ahead are clear and no head is within four moves.
	if got, want := exits(g), []components.Position{{X: 5, Y: 2}, {X: 6, Y: 2}}; !slices.Equal(got, want) {
		t.Errorf("it leads to %v, want %v", got, want)
	}
}

func TestARandomWarpMakesDoWithLessRoom(t *testing.T) {
	g := systemstest.New(t, `
		>>A.####
		##..####`, withRandomWarp(3, 0)...)
	if got, want := exits(g), []components.Position{{X: 2, Y: 1}}; !slices.Equal(got, want) {
		t.Errorf("it leads to %v, want %v", got, want)
	}
}

func TestARandomWarpIsSafeRightBehindAnotherWarp(t *testing.T) {
	through := components.WarpTo(components.Position{X: 3, Y: 2})
	through.Beyond = true
	g := systemstest.New(t, `
		>>A.....
		........
		........`, withRandomWarp(4, 2, components.Gate{At: components.Position{X: 3}, Pair: 1, Warp: &through})...)
	g.Wait(2)
	if g.Players[0].Life.Deaths > 0 {
		t.Errorf("the snake crashed:\n%s", systemstest.Draw(g.World))
	}
}

func TestTwoSnakesNeverComeOutOfARandomWarpOnOneCell(t *testing.T) {
	g := systemstest.New(t, `
		>>A.B<<
		##...##`, withRandomWarp(3, 0)...)
	for range 50 {
		g.Hold(1)
		left, right := g.Board.Next(components.Position{X: 2}, components.Right), g.Board.Next(components.Position{X: 4}, components.Left)
		if left == right || !g.Board.Free(left) || !g.Board.Free(right) {
			t.Fatalf("they would come out at %v and %v", left, right)
		}
	}
}

func TestANewExitCostsNoFloodOfTheBoard(t *testing.T) {
	allocations := func(warpX int) float64 {
		g := systemstest.New(t, `
			>>A.........
			............`, withRandomWarp(warpX, 0)...)
		g.Hold(1)
		return testing.AllocsPerRun(10, func() {
			systems.RandomWarps.Run(g.World)
			systems.Reach.Run(g.World)
		}) - testing.AllocsPerRun(10, func() { systems.RandomWarps.Run(g.World) })
	}
	if beside, away := allocations(3), allocations(9); beside > away {
		t.Errorf("Reach allocates %v times beside the warp, and %v away from it", beside, away)
	}
}
