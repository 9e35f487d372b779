package kit_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists/kit"
)

// fill marks each cell that pick comes up with.
func fill(g *systemstest.Game, pick func() (components.Position, bool)) {
	picked := map[components.Position]bool{}
	for range 200 {
		if at, ok := pick(); ok {
			picked[at] = true
		}
	}
	for at := range picked {
		kit.Warn(g.World, at)
	}
}

func TestAnObstacleKeepsClearOfEdgesItemsAndHeads(t *testing.T) {
	g := systemstest.New(t, `
		> A . . . . . . . *
		. . . . . . . . . .
		. . . . . . . . . .`)
	fill(g, func() (components.Position, bool) { return kit.PickObstacleCell(g.World, "block", kit.FairDistance) })
	g.Want(`
		> A . . . . . . . *
		. . . . ! ! ! ! . .
		. . . . . . . . . .`)
}

func TestACellNearAnotherIsFreeAndFitsAndMayBeAcrossAnEdge(t *testing.T) {
	g := systemstest.New(t, `
		. . . . . .
		* . . . . .
		. . . . . .`)
	g.Board.JoinEdges()
	fill(g, func() (components.Position, bool) {
		return kit.PickCellNear(g.World, "near", components.Position{Y: 1}, 2, func(at components.Position) bool { return at.Y > 0 })
	})
	g.Want(`
		. . . . . .
		* ! ! . ! !
		! ! . . . !`)
}
