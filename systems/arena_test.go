package systems_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func openArena(side, players int, seed uint64) *components.World {
	w := components.NewWorld(components.Size{Width: side, Height: side}, systemstest.Interval, seed)
	for range players {
		w.SpawnPlayer(components.Control{}, 0)
	}
	systems.NewSchedule([]systems.System{keep(1), systems.StartAroundEdge, systems.Spawning, systems.OpeningRaspberries}).Open(w, nil)
	return w
}

func TestFourSnakesTakeTheCornersOrTheSidesInAnyOrder(t *testing.T) {
	corners := []components.Position{{X: 1, Y: 1}, {X: 9, Y: 1}, {X: 1, Y: 9}, {X: 9, Y: 9}}
	sides := []components.Position{{X: 5, Y: 1}, {X: 1, Y: 5}, {X: 9, Y: 5}, {X: 5, Y: 9}}
	firstSeats := map[components.Position]bool{}
	for seed := range uint64(100) {
		var heads []components.Position
		for _, snake := range openArena(11, 4, seed).Snakes {
			if heads = append(heads, snake.Head.Position()); snake.Body.Len() != 0 || snake.Length() != 3 {
				t.Fatalf("seed %d: a snake is not coiled", seed)
			}
		}
		firstSeats[heads[0]] = true
		if slices.SortFunc(heads, components.Position.Compare); !slices.Equal(heads, corners) && !slices.Equal(heads, sides) {
			t.Fatalf("seed %d: heads at %v", seed, heads)
		}
	}
	if len(firstSeats) != 8 {
		t.Errorf("the first seat starts only at %v", firstSeats)
	}
}

func TestSmallAndCrowdedArenasSeatEveryone(t *testing.T) {
	for side, players := range map[int]int{4: 2, 11: 12} {
		if w := openArena(side, players, 1); len(w.Snakes) != players {
			t.Errorf("%d of %d are seated:\n%s", len(w.Snakes), players, systemstest.Draw(w))
		}
	}
}
