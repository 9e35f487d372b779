package kit_test

import (
	"slices"
	"testing"
	"time"

	"snake/components"
	"snake/systems/twists/kit"
)

func TestSwapEndsAtEveryLengthAndPlaceInTheRing(t *testing.T) {
	for length := 2; length < 12; length++ {
		for turns := range length {
			w := components.NewWorld(components.Size{Width: 12, Height: 4}, time.Second, 0)
			var cells []components.Pose
			for x := length - 1; x >= 0; x-- {
				cells = append(cells, components.Pose{At: components.Position{X: x}, Heading: components.Right})
			}
			snake := w.SpawnSnake(w.SpawnPlayer(components.Control{}, 0), cells, 0)
			for range turns * snake.Body.Len() { // whole turns keep the order
				snake.Body.TailToNeck()
			}

			kit.SwapEnds(w, snake)
			for x, part := range slices.Collect(snake.Parts()) {
				if want := (components.Pose{At: components.Position{X: x}, Heading: components.Left}); part.Pose() != want {
					t.Fatalf("length %d: part %d is at %v, want %v", length, x, part.Pose(), want)
				}
			}
		}
	}
}
