package components_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/systems/systemstest"
)

func TestNoSnakeIsOwedLessThanTheLeastLength(t *testing.T) {
	snake := lay(newWorld(8, 4), at(3, 0), at(2, 0), at(1, 0), at(0, 0))
	snake.Lengthen(2)
	equal(t, "grown", snake.Player.Length(), 6)
	snake.Lengthen(-9)
	equal(t, "shrunk", snake.Player.Length(), 2)
}

func TestASnakeLeavesTheBoardFromTheTailOrWhole(t *testing.T) {
	w := newWorld(4, 4)
	snake := lay(w, at(2, 0), at(1, 0), at(0, 0))
	w.RemoveTail(snake)
	equal(t, "tail", snake.Tail().Position(), at(1, 0))
	equal(t, "vacated", snake.Body.Vacated.At, at(0, 0))
	w.RemoveSnake(snake)
	equal(t, "free cells", w.Board.FreeCount(), 16)
	equal(t, "the player's snake", snake.Player.Snake, nil)
	equal(t, "invariants", systemstest.Check(w), nil)
}

func TestAFurtherSnakeIsNotThePlayersOwn(t *testing.T) {
	w := newWorld(4, 4)
	own := lay(w, at(1, 0), at(0, 0))
	w.RemoveSnake(w.SpawnSnake(own.Player, []components.Pose{{At: at(3, 3)}}, 1))
	equal(t, "the player's snake", own.Player.Snake, own)
}

func TestOriginIsWhereTheHeadWasBeforeItsMove(t *testing.T) {
	w := newWorld(4, 4)
	snake, coiled := lay(w, at(1, 0), at(0, 0)), lay(w, at(1, 1))
	equal(t, "at rest", snake.Origin(), at(1, 0))
	snake.Body.Moved, coiled.Body.Moved, coiled.Body.Vacated.At = true, true, at(0, 1)
	equal(t, "after a move", snake.Origin(), at(0, 0))
	equal(t, "with no neck", coiled.Origin(), at(0, 1))
}

func TestSnakesCompareByCellsThenLengthThenColour(t *testing.T) {
	w := newWorld(4, 4)
	lower, bent, long := lay(w, at(1, 2), at(0, 2)), lay(w, at(1, 1), at(2, 1)), lay(w, at(1, 1), at(0, 1), at(0, 0))
	short, twin := lay(w, at(1, 1), at(0, 1)), lay(w, at(1, 1), at(0, 1))
	snakes := []*components.Snake{lower, bent, long, twin, short}
	slices.SortStableFunc(snakes, (*components.Snake).Compare)
	equal(t, "in order", slices.Equal(snakes, []*components.Snake{short, twin, long, bent, lower}), true)
}

func TestHeadWithinCountsMoves(t *testing.T) {
	w := newWorld(8, 4)
	lay(w, at(1, 0), at(0, 0))
	equal(t, "three moves away", w.HeadWithin(3, at(3, 1)), true)
	equal(t, "four moves away", w.HeadWithin(3, at(4, 1)), false)
}

func TestANewSegmentTakesAfterTheHead(t *testing.T) {
	w := newWorld(4, 4)
	snake := lay(w, at(2, 0), at(1, 0))
	w.SetTraits(snake.Head, components.IsHead)
	w.AddSegment(snake, components.Pose{})
	equal(t, "traits", snake.Tail().Traits(), components.IsSegment)
}
