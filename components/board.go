package components

import (
	"iter"
	"math/rand/v2"
)

// Board is the index of what is on each cell. A cell can hold several things.
type Board struct {
	Size
	// Revision changes whenever the paths do: an edge is joined, or a warp or
	// a wall comes or goes. Snakes and food leave it alone.
	Revision int
	// PathChanges lists such changes since reach was last worked out.
	PathChanges []PathChange

	sealed cellSet
	joined bool

	// The index follows from the things, so a Snapshot leaves it out.
	things []*Thing `codec:"-"` // the first of each cell's chain
	traits []Traits `codec:"-"` // of everything on each cell
	free   freeList `codec:"-"`
}

// BoardType is the Board singleton.
var BoardType = NewType[Board]()

func newBoard(size Size) Board {
	b := Board{
		Size:   size,
		things: make([]*Thing, size.Cells()),
		traits: make([]Traits, size.Cells()),
		sealed: newCellSet(size.Cells()),
		free:   newFreeList(size.Cells()),
	}
	b.free.reset(size.Cells(), b.sealed)
	return b
}

// Traits is the union of the traits of everything on a cell. Off the board all is solid.
func (b *Board) Traits(p Position) Traits {
	if !b.Contains(p) {
		return IsSolid
	}
	return b.traits[b.Index(p)]
}

// TraitsAt is Traits by a cell's Index, for searches that visit many cells.
func (b *Board) TraitsAt(index int) Traits { return b.traits[index] }

// Things runs over what is on a cell, in an order that no rule may rely on.
func (b *Board) Things(p Position) iter.Seq[*Thing] {
	return func(yield func(*Thing) bool) {
		if !b.Contains(p) {
			return
		}
		for thing := b.things[b.Index(p)]; thing != nil; {
			next := thing.below // the caller may remove thing
			if !yield(thing) {
				return
			}
			thing = next
		}
	}
}

// Find is a thing on the cell with any of the traits, or nil.
func (b *Board) Find(p Position, traits Traits) *Thing {
	for thing := range b.Things(p) {
		if thing.Is(traits) {
			return thing
		}
	}
	return nil
}

// HasItem reports whether a cell holds anything that is no part of a snake.
func (b *Board) HasItem(p Position) bool {
	for thing := range b.Things(p) {
		if thing.Snake == nil {
			return true
		}
	}
	return false
}

// Free reports whether a cell is empty and within the snakes' reach.
func (b *Board) Free(p Position) bool { return b.Contains(p) && b.free.has(b.Index(p)) }

// FreeCount is the number of free cells.
func (b *Board) FreeCount() int { return b.free.count }

// FreeCells runs once over the free cells in a scattered order. The first is uniformly random.
func (b *Board) FreeCells(dice *rand.Rand) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		// A prime above any number of cells, so the walk meets each cell once.
		const stride = 1_000_003
		count := b.free.count
		if count == 0 {
			return
		}
		k := dice.IntN(count)
		for range count {
			if !yield(b.Position(b.free.nth(k))) {
				return
			}
			k = (k + stride) % count
		}
	}
}

// Sealed reports whether no snake can reach a cell on the board.
func (b *Board) Sealed(p Position) bool { return b.sealed.has(b.Index(p)) }

// SetReach says which cells, by Index, a snake can reach. The others are never free.
func (b *Board) SetReach(reachable []bool) {
	for i, reached := range reachable {
		if b.sealed.has(i) == reached {
			b.sealed.flip(i)
			b.refresh(i)
		}
	}
}
