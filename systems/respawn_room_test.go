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
			if snake.Heading() != components.Right || snake.Body.Len() != 2 || head.X+5 >= w.Board.Width || head.Y < 3 || head.Y > 12 {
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

func TestNoSnakeReturnsTowardsAHazardOrOnASealedCell(t *testing.T) {
	for name, spoil := range map[string]func(*components.World){
		"hazard": func(w *components.World) {
			w.SpawnItem(components.Position{X: 1}, components.SpriteWarning, components.IsHazard)
		},
		"sealed": func(w *components.World) { w.Board.SetReach(make([]bool, w.Board.Cells())) },
	} {
		g := systemstest.New(t, `. . . . . > A`, systems.Core(systems.EndlessLives)...)
		g.Wait(8)
		spoil(g.World)
		if g.Wait(1); len(g.Snakes) != 0 {
			t.Errorf("%s:\n%s", name, systemstest.Draw(g.World))
		}
	}
}

func TestASnakeReturnsOnAnySafeHeading(t *testing.T) {
	headings := map[components.Direction]bool{}
	for seed := range uint64(40) {
		w := opened(components.Size{Width: 11, Height: 11}, 1, seed, systems.StartInCentre, systems.EndlessLives)
		w.Snakes[0].Crash.Cause = components.HitSelf
		waiting := systems.NewSchedule([]systems.System{systems.Death, systems.Spawning})
		for range 9 {
			waiting.Step(w, nil)
		}
		headings[w.Snakes[0].Heading()] = true
	}
	if len(headings) != 4 {
		t.Errorf("it returns only heading %v", headings)
	}
}
