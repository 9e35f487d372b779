package components

import (
	"cmp"
	"fmt"
)

// Position is a cell. The origin is top left and y grows downwards.
type Position struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// PositionType is the Position component.
var PositionType = NewType[Position]()

var offsets = [4]Position{Up: {0, -1}, Right: {1, 0}, Down: {0, 1}, Left: {-1, 0}}

// Step is the adjacent cell on an endless plane. Board.Next also knows of edges and warps.
func (p Position) Step(d Direction) Position {
	return Position{p.X + offsets[d].X, p.Y + offsets[d].Y}
}

// Towards is the heading closest to the way to another cell.
func (p Position) Towards(q Position) Direction {
	dx, dy := q.X-p.X, q.Y-p.Y
	switch vertical := max(dy, -dy) > max(dx, -dx); {
	case vertical && dy < 0:
		return Up
	case vertical:
		return Down
	case dx < 0:
		return Left
	}
	return Right
}

// Square is the cell and the eight round it.
func (p Position) Square() (cells [9]Position) {
	for i := range cells {
		cells[i] = Position{p.X + i%3 - 1, p.Y + i/3 - 1}
	}
	return cells
}

// Compare orders cells as text is read.
func (p Position) Compare(q Position) int {
	return cmp.Or(cmp.Compare(p.Y, q.Y), cmp.Compare(p.X, q.X))
}

// Pose is a cell and a heading.
type Pose struct {
	At      Position  `json:"at"`
	Heading Direction `json:"heading"`
}

// Size is a board's extent in cells.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Cells is the number of cells.
func (s Size) Cells() int { return s.Width * s.Height }

// Centre is the middle cell.
func (s Size) Centre() Position { return Position{s.Width / 2, s.Height / 2} }

// Contains reports whether p is on the board.
func (s Size) Contains(p Position) bool {
	return uint(p.X) < uint(s.Width) && uint(p.Y) < uint(s.Height)
}

// Index numbers the cells from 0, as text is read.
func (s Size) Index(p Position) int { return p.Y*s.Width + p.X }

// Position is the inverse of Index.
func (s Size) Position(index int) Position { return Position{index % s.Width, index / s.Width} }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }
