package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestRaspberriesGoOnlyWhereASnakeCan(t *testing.T) {
	g := systemstest.New(t, `
		> A . # . .
		. . # . . .`, systems.Reach, systems.Restock, keep(9))
	g.Want(`
		> A * # . .
		* * # . . .`)
}

func TestARaspberryThatIsWalledInMovesOut(t *testing.T) {
	g := systemstest.New(t, `> A . . *`, systems.Reach, systems.Restock, keep(1))
	wall := g.SpawnItem(components.Position{X: 3}, components.SpriteBlock, components.IsSolid)
	g.Wait(1)
	g.Want(`> A * # .`)

	g.RemoveItem(wall)
	g.Supply.Raspberries = 3
	g.Wait(1)
	g.Want(`> A * * *`)
}

func TestWhatGoesAwaySealsNothing(t *testing.T) {
	g := systemstest.New(t, `# > A . *`, systems.Reach)
	g.SpawnItem(components.Position{X: 3}, components.SpriteStone, components.IsSolid|components.IsFleeting)
	g.SpawnItem(components.Position{}, components.SpriteBlock, components.IsSolid)
	g.Wait(1)
	g.Want(`# > A # *`)
}

func TestWithNoSnakeTheLargestAreaCounts(t *testing.T) {
	g := systemstest.New(t, `. # . . # .`, systems.Reach, systems.Restock, keep(9))
	g.Want(`. # * * # .`)
}

func TestTheLastWallOfAPenSealsIt(t *testing.T) {
	g := systemstest.New(t, `
		. . . . . . .
		. . . # . . .
		. . . . # . .
		. . . # . . .
		> A . . . . .`, systems.Reach)
	pen := components.Position{X: 3, Y: 2}
	for _, wall := range []components.Position{{X: 1, Y: 1}, {X: 2, Y: 2}} {
		if g.Board.Sealed(pen) {
			t.Fatalf("sealed before the wall at %v", wall)
		}
		g.SpawnItem(wall, components.SpriteBlock, components.IsSolid)
		g.Wait(1)
	}
	if !g.Board.Sealed(pen) {
		t.Error("the pen is not sealed")
	}
}

func TestFoodThatWarpsSealsNothing(t *testing.T) {
	g := systemstest.New(t, `> A . * . . .`, systems.Reach)
	g.SetWarp(g.Food[0], components.WarpTo(components.Position{}))
	g.SpawnItem(components.Position{X: 6}, components.SpriteBlock, components.IsSolid)
	g.Wait(1)
	g.Want(`> A . * . . #`)
	if g.Board.FreeCount() != 3 {
		t.Errorf("%d cells are free, want 3", g.Board.FreeCount())
	}
}

func TestBeforeAnySnakeItsStartCounts(t *testing.T) {
	terrain := &components.Terrain{Walls: []components.Position{{X: 3}}, Starts: []components.Pose{{At: components.Position{X: 1}, Heading: components.Right}}}
	w := opened(components.Size{Width: 9, Height: 1}, 1, 1, systems.Build(terrain))
	if got := systemstest.Draw(w); got != ">A*#....." {
		t.Errorf("the board is %s", got)
	}
}

func TestReachGoesThroughWarps(t *testing.T) {
	g := systemstest.New(t, `> A . # . #`, systems.Reach, systems.Restock)
	g.SetWarp(g.SpawnItem(components.Position{X: 2}, components.SpriteWarp, 0), components.WarpTo(components.Position{X: 4}))
	g.Supply.Raspberries = 1
	g.Wait(1)
	g.Want(`> A @ # * #`)
}
