package systems_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

var upToDeath = append(slices.Clone(upToCollision), systems.Death)

func TestDeath(t *testing.T) {
	systemstest.Run(t, upToDeath, []systemstest.Case{
		{Name: "clears the snake away", Before: `> > A #`, Moves: ".", After: `. . . #`},
		{Name: "leaves nothing deadly behind", Before: `
			> > A # .
			> B . . .`, Moves: ".. .^", After: `
			. . B # .
			. . ^ . .`},
	})
}

func TestDeathCostsALifeAndKeepsThePoints(t *testing.T) {
	for lives, want := range map[int]int{1: 0, 3: 2, components.Endless: components.Endless} {
		g := systemstest.New(t, `> A * #`, append(upToDeath, systems.Lives(lives))...)
		g.Wait(2)
		player := g.Players[0]
		if player.Life.Left != want || player.Life.Deaths != 1 || player.Score.Points != 1 || player.Length() != 3 {
			t.Errorf("with %d lives: %+v, %d points, length %d", lives, *player.Life, player.Score.Points, player.Length())
		}
		if g.Count(components.Died) != 1 {
			t.Error("the death was not announced")
		}
	}
}

func TestTheWreckLiesWhereTheSnakeLastWas(t *testing.T) {
	for owed := range 2 {
		g := systemstest.New(t, `. > > A`, upToDeath...)
		g.Snakes[0].Body.Owed = owed
		g.Wait(1)
		life := g.Players[0].Life
		var columns []int
		for _, cell := range life.Wrecks[0].Cells {
			columns = append(columns, cell.At.X)
		}
		if !slices.Equal(columns, []int{3, 2, 1}) || life.Spot.X != 3 || life.Crash.At.X != 4 {
			t.Errorf("owed %d: wreck on %v, spot %v, crash at %v", owed, columns, life.Spot, life.Crash.At)
		}
	}
}

func TestAPlayerDiesOnceWithAllItsSnakes(t *testing.T) {
	g := systemstest.New(t, `
		> A . .
		. . # .`, upToDeath...)
	g.SpawnSnake(g.Players[0], []components.Pose{{At: components.Position{X: 1, Y: 1}, Heading: components.Right}}, 1)
	g.Wait(1)
	if life := g.Players[0].Life; len(g.Snakes) != 0 || life.Deaths != 1 || len(life.Wrecks) != 2 {
		t.Errorf("%d snakes left after %d deaths with %d wrecks", len(g.Snakes), life.Deaths, len(life.Wrecks))
	}
}

func TestDeathDropsTheTurnsStillQueued(t *testing.T) {
	g := systemstest.New(t, `> A .`, upToDeath...)
	g.Step(components.Command{Direction: components.Up}, components.Command{Direction: components.Left})
	if queued := g.Players[0].Control.Queued; queued != 0 {
		t.Errorf("%d turns wait for the next snake", queued)
	}
}

func TestDeathsAreToldInReadingOrder(t *testing.T) {
	g := systemstest.New(t, `
		> B #
		> A #`, upToDeath...)
	g.Wait(1)
	if first := g.Events[0].Snake.Player.Slot; first != 1 {
		t.Errorf("player %d's death comes first, want the upper one", first)
	}
}
