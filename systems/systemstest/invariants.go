package systemstest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// Check reports the first broken invariant: what must hold between steps under any rules.
func Check(w *components.World) error {
	w.Sweep() // of what a test has removed between steps
	return cmp.Or(checkViews(w), checkIndex(w), checkSnakes(w))
}

// checkViews holds the World's lists equal to donburi's entities.
func checkViews(w *components.World) error {
	things := slices.Clone(w.Items)
	for _, snake := range w.Snakes {
		things = slices.AppendSeq(things, snake.Parts())
	}
	if entities := donburi.NewQuery(filter.Contains(components.PositionType)).Count(w.ECS); entities != len(things) {
		return fmt.Errorf("%d entities have a Position, but the lists hold %d", entities, len(things))
	}
	onBoard := 0
	for _, thing := range things {
		at := components.Get(w, thing.Entity, components.PositionType)
		if at == nil || *at != thing.Position() {
			return fmt.Errorf("the thing at %v is not its entity", thing.Position())
		}
		if !w.Board.Contains(*at) {
			if thing.Snake == nil {
				return fmt.Errorf("an item is off the board at %v", *at)
			}
			continue
		}
		onBoard++
	}
	for i := range w.Board.Cells() {
		for range w.Board.Things(w.Board.Position(i)) {
			onBoard--
		}
	}
	if onBoard != 0 {
		return fmt.Errorf("the index misses %d things", onBoard)
	}
	return nil
}

func checkIndex(w *components.World) error {
	free := 0
	for i := range w.Board.Cells() {
		at, empty := w.Board.Position(i), true
		var traits components.Traits
		for thing := range w.Board.Things(at) {
			if !w.Exists(thing) || thing.Position() != at {
				return fmt.Errorf("the index has a stale thing at %v", at)
			}
			traits, empty = traits|thing.Traits(), false
		}
		if traits != w.Board.Traits(at) || w.Board.Free(at) != (empty && !w.Board.Sealed(at)) {
			return fmt.Errorf("the index misdescribes %v", at)
		}
		if w.Board.Free(at) {
			free++
		}
	}
	if free != w.Board.FreeCount() {
		return errors.New("the free cells are miscounted")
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
