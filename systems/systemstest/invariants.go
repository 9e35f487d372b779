package systemstest

import (
	"cmp"
	"fmt"

	"snake/components"
)

// Check reports the first broken invariant: what must hold between steps under any rules.
func Check(w *components.World) error {
	w.Sweep() // of what a test has removed between steps
	if err := w.Verify(); err != nil {
		return err
	}
	return cmp.Or(checkItems(w), checkSnakes(w))
}

func checkItems(w *components.World) error {
	for _, item := range w.Items {
		if !w.Board.Contains(item.Position()) {
			return fmt.Errorf("an item is off the board at %v", item.Position())
		}
	}
	return nil
}

func checkSnakes(w *components.World) error {
	for _, snake := range w.Snakes {
		if snake.Length() < components.MinLength {
			return fmt.Errorf("player %d's snake has length %d", snake.Player.Slot, snake.Length())
		}
		for part := range snake.Parts() {
			if part.Snake != snake || part.Is(components.IsHead) != (part == snake.Head) {
				return fmt.Errorf("player %d's snake has a stray part at %v", snake.Player.Slot, part.Position())
			}
		}
	}
	return nil
}

// Gaps counts the places where a snake's part does not follow from the one
// behind it. Only a warp that has since closed may leave one.
func Gaps(w *components.World, snake *components.Snake) int {
	gaps := 0
	ahead := components.Pose{At: snake.Head.Position(), Heading: snake.Body.Entered}
	for _, segment := range snake.Body.Segments() {
		at := segment.Position()
		if w.Board.Neighbour(at, ahead.Heading) != ahead.At && w.Board.Next(at, ahead.Heading) != ahead.At {
			gaps++
		}
		ahead = segment.Pose()
	}
	return gaps
}
