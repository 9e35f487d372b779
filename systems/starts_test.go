package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
)

func TestStartsAndTheFirstRaspberryMoveToFit(t *testing.T) {
	for _, c := range []struct {
		side            int
		head, raspberry components.Position
	}{
		{24, components.Position{X: 5, Y: 5}, components.Position{X: 15, Y: 15}},
		{10, components.Position{X: 5, Y: 5}, components.Position{X: 7, Y: 7}},
		{4, components.Position{X: 2, Y: 2}, components.Position{X: 3, Y: 3}},
	} {
		w := opened(components.Size{Width: c.side, Height: c.side}, 1, 1, systems.StartAt(5, 5), systems.FirstRaspberryAt(15, 15))
		if head, raspberry := w.Snakes[0].Head.Position(), w.Food[0].Position(); head != c.head || raspberry != c.raspberry {
			t.Errorf("side %d: head %v, raspberry %v; want %v, %v", c.side, head, raspberry, c.head, c.raspberry)
		}
	}
}

func TestStartInCentre(t *testing.T) {
	w := opened(components.Size{Width: 16, Height: 10}, 1, 1, systems.StartInCentre)
	if head := w.Snakes[0].Head.Position(); head != (components.Position{X: 8, Y: 5}) {
		t.Errorf("head at %v", head)
	}
}

func TestStartInsideUsesEveryCellWithinTheMargin(t *testing.T) {
	seen := map[components.Position]bool{}
	for seed := range uint64(100) {
		head := opened(components.Size{Width: 13, Height: 12}, 1, seed, systems.StartInside(5)).Snakes[0].Head.Position()
		if seen[head] = true; head.X < 5 || head.X > 7 || head.Y < 5 || head.Y > 6 {
			t.Fatalf("seed %d: head at %v", seed, head)
		}
	}
	if len(seen) != 6 {
		t.Errorf("started on %d cells, want all 6", len(seen))
	}
}
