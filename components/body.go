package components

import (
	"iter"
	"slices"
)

// Body is a head's segments in order, and what its last move left behind.
type Body struct {
	// Owed is growth still to come, one segment a step. Below 0 it is shed at once.
	Owed int
	// Held keeps the snake where it is for one move.
	Held bool
	// Resting is set while faster snakes make their further moves of a step. See Pace.
	Resting bool

	Moved   bool      // it took part in this move; between steps, in any move of the last one
	Moves   int       // how many moves it has made in this step
	Grew    bool      // it grew in its last move, so its tail stayed
	Entered Direction // the heading with which the head entered its cell
	Vacated Pose      // what the tail last left
	// VacatedEarlier is, if Moves is above 1, what the tail left in this step
	// before Vacated, oldest first. With it the tail is drawn sliding.
	VacatedEarlier []Pose

	// The segments are a ring, so that a move costs the same at any length.
	ring        []*Thing
	neck, count int
}

// BodyType is the Body component.
var BodyType = NewType[Body]()

// Arrived reports whether the head came to its cell in this move, or rests there after an earlier move of this step.
func (b *Body) Arrived() bool { return b.Moved || b.Resting && b.Moves > 0 }

// Len is the number of segments behind the head.
func (b *Body) Len() int { return b.count }

// Segment is the i-th segment; 0 is the neck.
func (b *Body) Segment(i int) *Thing { return b.ring[b.slot(i)] }

// Segments runs from the neck to the tail.
func (b *Body) Segments() iter.Seq2[int, *Thing] {
	return func(yield func(int, *Thing) bool) {
		for i := range b.count {
			if !yield(i, b.Segment(i)) {
				return
			}
		}
	}
}

// TailToNeck reorders the body so that its last segment is its first, and returns that segment.
func (b *Body) TailToNeck() *Thing {
	tail := b.Segment(b.count - 1)
	b.neck = b.slot(-1)
	b.ring[b.neck] = tail
	return tail
}

// Reverse reorders the segments from the tail to the neck. It moves none of them.
func (b *Body) Reverse() {
	slices.Reverse(b.ring)
	b.neck = (len(b.ring) - b.neck - b.count) & (len(b.ring) - 1)
}

// slot relies on the ring's length being a power of two.
func (b *Body) slot(i int) int { return (b.neck + i) & (len(b.ring) - 1) }

func (b *Body) push(tail *Thing) {
	if b.count == len(b.ring) {
		wider := make([]*Thing, max(4, 2*b.count))
		for i, segment := range b.Segments() {
			wider[i] = segment
		}
		b.ring, b.neck = wider, 0
	}
	b.ring[b.slot(b.count)] = tail
	b.count++
}

func (b *Body) pop() *Thing {
	b.count--
	return b.Segment(b.count)
}
