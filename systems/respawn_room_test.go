package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

// opened is a round on an empty board whose snakes the systems have placed.
func opened(size components.Size, players int, seed uint64, rules ...systems.System) *components.World {
	w := components.NewWorld(size, systemstest.Interval, seed)
	w.Supply.Raspberries = 1
	for range players {
		w.SpawnPlayer(components.Control{}, 0)
	}
	systems.NewSchedule(systems.Core(rules...)).Open(w, nil)
	return w
}

func TestRandomStartsAreSafeAndApart(t *testing.T) {
	for seed := range uint64(50) {
		w := opened(components.Size{Width: 24, Height: 16}, 6, seed)
		for i, snake := range w.Snakes {
			head := snake.Head.Position()
			if snake.Heading() != components.Right || snake.Body.Len() != 2 || head.X+5 >= w.Board.Width {
				t.Fatalf("seed %d: unsafe start:\n%s", seed, systemstest.Draw(w))
			}
			for _, other := range w.Snakes[:i] {
				if w.Board.Distance(head, other.Head.Position()) < 5 {
					t.Fatalf("seed %d: heads too close:\n%s", seed, systemstest.Draw(w))
				}
			}
		}
	}
}

func TestACrampedBoardStillSeatsEveryone(t *testing.T) {
	for seed := range uint64(50) {
		if w := opened(components.Size{Width: 4, Height: 4}, 4, seed); len(w.Snakes) != 4 {
			t.Fatalf("seed %d: %d snakes:\n%s", seed, len(w.Snakes), systemstest.Draw(w))
		}
	}
}
