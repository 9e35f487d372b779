package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestRaspberriesFollowASnakeThatCannotComeBack(t *testing.T) {
	exit := components.Position{X: 6}
	terrain := &components.Terrain{Gates: []components.Gate{{At: components.Position{X: 3}, Warp: new(components.WarpTo(exit))}, {At: exit}}}
	g := systemstest.New(t, `* > A . # . . . #`, systems.Build(terrain), systems.Movement, systems.Reach, systems.Stranding)
	g.Wait(1)
	g.Want(`. . > @ # . A . #`)
	if !g.Board.Sealed(components.Position{}) || g.Board.Sealed(components.Position{X: 5}) {
		t.Error("the room that it left must be sealed, and the other open")
	}
}

func TestRaspberriesLeaveTheRoomOfAPlayerWhoIsOut(t *testing.T) {
	g := systemstest.New(t, `* > A # > B . *`,
		systems.Movement, systems.Collision, systems.Death, systems.Reach, systems.Stranding)
	g.Wait(1)
	g.Want(`. . . # . > B *`)
}

func TestRaspberriesFollowASnakeThroughAnyWarp(t *testing.T) {
	g := systemstest.New(t, `* > A . # . . . #`, systems.Movement, systems.Reach, systems.Stranding)
	g.SetWarp(g.SpawnItem(components.Position{X: 3}, components.SpriteWarp, 0), components.WarpTo(components.Position{X: 6}))
	g.Wait(1)
	g.Want(`. . > @ # . A . #`)
}

func TestARoomStaysOpenForAPlayerWhoWillReturn(t *testing.T) {
	g := systemstest.New(t, `* > A # > B . *`,
		systems.EndlessLives, systems.Movement, systems.Collision, systems.Death, systems.Reach, systems.Stranding)
	g.Wait(1)
	g.Want(`* . . # . > B *`)
}

func TestATwoWayWarpCostsNoFloodOfTheBoard(t *testing.T) {
	gate := func(x, to int) components.Gate {
		warp := components.WarpTo(components.Position{X: to})
		warp.Beyond = true
		return components.Gate{At: components.Position{X: x}, Warp: &warp}
	}
	terrain := &components.Terrain{Gates: []components.Gate{gate(3, 5), gate(5, 3)}}
	g := systemstest.New(t, `* > A . # . . . #`, systems.Build(terrain), systems.Movement, systems.Reach, systems.Stranding)
	g.Wait(1)
	g.Want(`* . > @ # @ A . #`)
	if g.Count(components.Warped) != 1 {
		t.Fatal("no event tells of the warp")
	}
	if allocations := testing.AllocsPerRun(1, func() { systems.Stranding.Run(g.World) }); allocations > 0 {
		t.Errorf("Stranding allocates %v times", allocations)
	}
}
