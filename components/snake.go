package components

import (
	"cmp"
	"iter"
)

// MinLength is the length below which no snake shrinks.
const MinLength = 2

// Snake is the view of a head entity.
type Snake struct {
	Head   *Thing
	Body   *Body
	Crash  *Crash
	Player *Player
}

// Heading is where the snake goes next.
func (s *Snake) Heading() Direction { return *s.Head.Direction }

// Length counts the head, the segments and the growth owed.
func (s *Snake) Length() int { return 1 + s.Body.Len() + s.Body.Owed }

// Lengthen adds to the growth owed. Below 0 it takes from it, but never past MinLength.
func (s *Snake) Lengthen(segments int) { s.Body.Owed += max(segments, MinLength-s.Length()) }

// Waits reports whether the snake stays where it is in the coming move.
func (s *Snake) Waits() bool { return s.Body.Held || s.Body.Resting }

// Crashed reports whether the snake is marked to die in this step.
func (s *Snake) Crashed() bool { return s.Crash.Cause != "" }

// Tail is the last segment, or the head of a snake that has yet to unroll.
func (s *Snake) Tail() *Thing {
	if s.Body.Len() == 0 {
		return s.Head
	}
	return s.Body.Segment(s.Body.Len() - 1)
}

// Parts runs from the head to the tail.
func (s *Snake) Parts() iter.Seq[*Thing] {
	return func(yield func(*Thing) bool) {
		if !yield(s.Head) {
			return
		}
		for _, segment := range s.Body.Segments() {
			if !yield(segment) {
				return
			}
		}
	}
}

// Origin is where the head was before its last move.
func (s *Snake) Origin() Position {
	switch {
	case !s.Body.Moved:
		return s.Head.Position()
	case s.Body.Len() == 0:
		return s.Body.Vacated.At
	}
	return s.Body.Segment(0).Position()
}

// Compare orders snakes by where they lie, from the neck back, and not by their players' slots.
// Snakes that are not solid can lie on the very same cells: then only their colours tell them apart.
func (s *Snake) Compare(other *Snake) int {
	order := s.Origin().Compare(other.Origin())
	for i := 0; order == 0 && i < min(s.Body.Len(), other.Body.Len()); i++ {
		order = s.Body.Segment(i).Position().Compare(other.Body.Segment(i).Position())
	}
	return cmp.Or(order, s.Length()-other.Length(), cmp.Compare(*s.Head.Color, *other.Head.Color))
}

// SegmentTraits is the traits of a new segment: the head's, with IsSegment for IsHead.
func (s *Snake) SegmentTraits() Traits { return s.Head.Traits()&^IsHead | IsSegment }

// SpawnSnake lays a snake on the cells, head first. It becomes the player's
// own snake unless the player has one.
func (w *World) SpawnSnake(player *Player, cells []Pose, owed int) *Snake {
	snake := w.spawnThing(headKind, cells[0], IsHead|IsSolid, *player.Color, nil).Snake
	snake.Player, snake.Body.Owed, snake.Body.Entered = player, owed, cells[0].Heading
	for _, cell := range cells[1:] {
		w.AddSegment(snake, cell)
	}
	if player.Snake == nil {
		player.Snake = snake
	}
	w.Emit(Event{Kind: Spawned, At: cells[0].At, Snake: snake})
	return snake
}

// AddSegment gives a snake a new tail.
func (w *World) AddSegment(snake *Snake, at Pose) {
	snake.Body.push(w.spawnThing(segmentKind, at, snake.SegmentTraits(), *snake.Head.Color, snake))
}

// RemoveTail takes a snake's last segment off the board.
func (w *World) RemoveTail(snake *Snake) {
	tail := snake.Body.pop()
	snake.Body.Vacated, snake.Body.Grew = tail.Pose(), false
	w.removeThing(tail)
}

// RemoveSnake takes a whole snake off the board.
func (w *World) RemoveSnake(snake *Snake) {
	for part := range snake.Parts() {
		w.removeThing(part)
	}
	if snake.Player.Snake == snake {
		snake.Player.Snake = nil
	}
}

// HeadWithin reports whether any head is at most so many moves from a cell.
func (w *World) HeadWithin(moves int, of Position) bool {
	for _, snake := range w.Snakes {
		if w.Board.Distance(snake.Head.Position(), of) <= moves {
			return true
		}
	}
	return false
}
