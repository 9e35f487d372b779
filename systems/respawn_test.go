package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestASnakeReturnsWhereItDiedASecondLater(t *testing.T) {
	g := systemstest.New(t, `. . . > > > A`, systems.Core(systems.EndlessLives)...)
	g.Wait(8)
	g.Want(`. . . . . . .`)
	g.Wait(1)
	g.Want(`. . . . . . A`)
	g.Wait(3)
	g.Want(`. . . A < < .`)
}

func TestASnakeWithNoLifeLeftStaysAway(t *testing.T) {
	g := systemstest.New(t, `. . . > > > A`, systems.Core()...)
	for range 20 {
		g.Wait(1)
		g.Want(`. . . . . . .`)
	}
}

func TestSnakesThatDiedTogetherReturnApart(t *testing.T) {
	for _, board := range []string{
		`. . . . . . . > A . B < . . . . . . .`,
		`. . . . . . . > B . A < . . . . . . .`,
	} {
		g := systemstest.New(t, board, systems.Core(systems.EndlessLives)...)
		g.Wait(9)
		if len(g.Snakes) != 1 || g.Snakes[0].Head.Position().X != 8 {
			t.Errorf("want only the left one back, whatever its slot:\n%s", systemstest.Draw(g.World))
		}
	}
}

func TestABlockedSpotIsMovedAndMarkedFirst(t *testing.T) {
	g := systemstest.New(t, `
		# > A # # # #
		# # # # # # #
		. . . . . . .`, systems.Movement, systems.Collision, systems.Death, systems.Spawning, systems.EndlessLives)
	player := g.Players[0]
	g.Wait(21)
	if player.Snake != nil || player.Life.Spot.Y != 2 {
		t.Fatalf("want the player waiting on a mark in the open row, not at %v", player.Life.Spot)
	}
	g.Wait(6)
	if player.Snake == nil || player.Snake.Head.Position() != player.Life.Spot {
		t.Errorf("want the snake on its mark at %v:\n%s", player.Life.Spot, systemstest.Draw(g.World))
	}
}

func TestAStartIsLaidOutBehindTheHeadAsFarAsItFits(t *testing.T) {
	for _, c := range []struct {
		before string
		coiled bool
		after  string
	}{
		{`. . . . . .`, false, `. > > A . .`},
		{`. # . . . .`, false, `. # > A . .`},
		{`. . . . . .`, true, `. . . A . .`},
	} {
		g := systemstest.New(t, c.before, systems.StartAt(3, 0), systems.Spawning)
		g.Supply.Coiled = c.coiled
		player := g.SpawnPlayer(components.Control{}, 0)
		g.Wait(1)
		if g.Want(c.after); player.Length() != systems.StartLength {
			t.Errorf("length %d, want %d", player.Length(), systems.StartLength)
		}
	}
}

func TestOnACrampedBoardASnakeSettlesForLessRoom(t *testing.T) {
	g := systemstest.New(t, `. . > A # # #`, systems.Core(systems.EndlessLives)...)
	g.Wait(1 + 2*4*8 - 1) // three cells are clear, and it gives up one of five every four seconds
	g.Want(`. . . . # # #`)
	g.Wait(1)
	g.Want(`. . . A # # #`)
}

func TestAStartThatIsTakenIsNotUsed(t *testing.T) {
	g := systemstest.New(t, `. . . # . . . . . . . .`, systems.StartAt(3, 0), systems.Spawning)
	g.SpawnPlayer(components.Control{}, 0)
	g.Wait(1)
	if head := g.Snakes[0].Head.Position(); head.X == 3 {
		t.Error("the snake starts in the wall")
	}
}

func TestASnakeDoesNotReturnOnAnItem(t *testing.T) {
	for name, place := range map[string]func(*components.World, components.Position){
		"raspberry": func(w *components.World, at components.Position) { w.SpawnRaspberry(at) },
		"scenery":   func(w *components.World, at components.Position) { w.SpawnItem(at, components.SpriteWarpExit, 0) },
	} {
		g := systemstest.New(t, `. . . . . . . . > A`, systems.Core(systems.EndlessLives)...)
		g.Wait(1)
		spot := g.Players[0].Life.Spot
		place(g.World, spot)
		g.Wait(8 + 6)
		if len(g.Snakes) != 1 || g.Snakes[0].Head.Position() == spot || len(g.Items) != 1 {
			t.Errorf("want it back beside the %s:\n%s", name, systemstest.Draw(g.World))
		}
	}
}

func TestASnakeDoesNotReturnFacingItsOwnBodyThroughAWarp(t *testing.T) {
	g := systemstest.New(t, `# # . > A # #`, systems.Core(systems.EndlessLives)...)
	g.Wait(1)
	g.RemoveItem(g.Board.Find(components.Position{X: 5}, components.IsSolid))
	g.SetWarp(g.SpawnItem(components.Position{X: 5}, components.SpriteWarp, 0), components.WarpTo(components.Position{X: 3}))
	for len(g.Snakes) == 0 && g.Round.Step < 20*8 {
		g.Wait(1)
	}
	if g.Wait(1); len(g.Snakes) != 1 {
		t.Errorf("it did not live through its first move: %q", g.Players[0].Life.Crash.Cause)
	}
}
