// Package champion picks a snake's move by searching the game ahead.
//
// It has a compact model of the rules of its own, since a search needs millions of steps a
// second. The model covers games of last snake standing in which a tail's next move is known
// beforehand; Game.Read says whether a world is one. New food and changes of the ground are
// left out. All arithmetic is in integers, so the same work gives the same move on any machine.
package champion

import "snake/components"

// The limits of the model.
const (
	maxSnakes = 8
	maxCells  = 4096
	smallSide = 11 // a board of at most this width and height has one word for each colour of a chessboard
)

// cell numbers the places of a board. Of each block of 128 in reading order, the even ones come first, then
// the odd ones. On a small board those are the colours of a chessboard, and every move changes colour.
type cell uint16

const blockCells = 128

// index spares a bounds check.
func (c cell) index() int { return int(c) % maxCells }

// cellSet has a bit for each cell, and so a word for each half of a block.
type cellSet [maxCells / 64]uint64

func (c cell) word() int   { return c.index() / 64 }
func (c cell) bit() uint64 { return 1 << (c % 64) }
func (c cell) colour() int { return int(c) / 64 % 2 }

func (s *cellSet) has(c cell) bool { return s[c.word()]&c.bit() != 0 }
func (s *cellSet) add(c cell)      { s[c.word()] |= c.bit() }
func (s *cellSet) remove(c cell)   { s[c.word()] &^= c.bit() }

// board is the shape of the playing field.
type board struct {
	size   components.Size
	wraps  bool
	stride int
	blocks int  // of a cellSet that are in use
	beyond cell // stands for every place off the board

	next       [maxCells][4]cell
	places     [maxCells]struct{ x, y int16 }
	fromCentre [maxCells]int8 // in tenths of the way to a corner; 0 if the edges are joined
	inside     cellSet
	rim        cellSet // the cells beside an edge that is not joined
}

// shape makes b like a world's board, and reports whether it is small enough.
func (b *board) shape(like *components.Board) bool {
	if b.size == like.Size && b.wraps == like.EdgesJoined() {
		return true
	}
	stride := like.Width
	if max(like.Width, like.Height) <= smallSide {
		stride = smallSide
	}
	blocks := stride*like.Height/blockCells + 1
	if blocks*blockCells > maxCells {
		return false
	}
	*b = board{size: like.Size, wraps: like.EdgesJoined(), stride: stride, blocks: blocks, beyond: cell(blocks*blockCells - 1)}
	for i := range like.Cells() {
		at := like.Position(i)
		c := b.cell(at)
		b.inside.add(c)
		b.places[c].x, b.places[c].y = int16(at.X), int16(at.Y)
		for _, heading := range components.Directions {
			if b.next[c][heading] = b.cell(like.Neighbour(at, heading)); b.next[c][heading] == b.beyond {
				b.rim.add(c)
			}
		}
		if !b.wraps {
			right, bottom := like.Width-1, like.Height-1
			b.fromCentre[c] = int8(10 * (abs(2*at.X-right) + abs(2*at.Y-bottom)) / (right + bottom))
		}
	}
	return true
}

func (b *board) cell(at components.Position) cell {
	if !b.size.Contains(at) {
		return b.beyond
	}
	n := at.Y*b.stride + at.X
	return cell(n/blockCells*blockCells + n%2*64 + n%blockCells/2)
}

// distance is the number of moves between two cells with nothing in the way.
func (b *board) distance(from, to cell) int {
	p, q := b.places[from.index()], b.places[to.index()]
	dx, dy := abs(int(p.x-q.x)), abs(int(p.y-q.y))
	if b.wraps {
		dx, dy = min(dx, b.size.Width-dx), min(dy, b.size.Height-dy)
	}
	return dx + dy
}

func abs(n int) int { return max(n, -n) }
