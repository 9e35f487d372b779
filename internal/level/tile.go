package level

import (
	"strings"

	"snake/components"
	"snake/systems/tiles"
)

// Tile is what a cell holds, as the character that stands for it in a file.
type Tile byte

// The tiles that have one form. Start, Warp, Exit and Thing give the others.
const (
	Floor Tile = '.'
	Wall  Tile = '#'
	// RandomWarp needs no partner: it leads to a safe cell that chance picks.
	RandomWarp Tile = '@'
)

// Pairs is how many warps a level can have, lettered A to T.
const Pairs = 20

const starts = "^>v<" // by components.Direction

// Start is where a snake begins.
func Start(heading components.Direction) Tile { return Tile(starts[heading]) }

// Warp is a cell of a warp's mouth. Pairs count from 1.
func Warp(pair int) Tile { return Tile('A' + pair - 1) }

// Exit is where a one-way warp comes out.
func Exit(pair int) Tile { return Tile('a' + pair - 1) }

// Thing is a tile of package tiles. One that has no heading ignores it.
func Thing(kind tiles.Tile, heading components.Direction) Tile {
	return Tile(kind.Symbols[int(heading)%len(kind.Symbols)])
}

// Plain reports whether the tile is floor or wall, as nearly all are.
func (t Tile) Plain() bool { return t == Floor || t == Wall }

// Thing is the tile of package tiles that this one stands for, if any, and its heading.
func (t Tile) Thing() (kind tiles.Tile, heading components.Direction, ok bool) {
	if t.Plain() {
		return tiles.Tile{}, 0, false
	}
	return tiles.BySymbol(byte(t))
}

// Heading is that of a start, if the tile is one.
func (t Tile) Heading() (components.Direction, bool) {
	i := strings.IndexByte(starts, byte(t))
	return components.Direction(max(i, 0)), i >= 0
}

// Facing is the heading of a start, or of a thing that has one.
func (t Tile) Facing() (components.Direction, bool) {
	if kind, heading, ok := t.Thing(); ok {
		return heading, kind.HasHeading()
	}
	return t.Heading()
}

// Turned is a tile that is Facing some way, with another heading.
func (t Tile) Turned(heading components.Direction) Tile {
	if kind, _, ok := t.Thing(); ok {
		return Thing(kind, heading)
	}
	return Start(heading)
}

// IsWarp reports whether the tile is part of a lettered warp's mouth.
func (t Tile) IsWarp() bool { return t >= Warp(1) && t <= Warp(Pairs) }

// IsExit reports whether the tile is the far end of a one-way warp.
func (t Tile) IsExit() bool { return t >= Exit(1) && t <= Exit(Pairs) }

// Pair is the number of the warp that the tile belongs to, or 0.
func (t Tile) Pair() int {
	switch {
	case t.IsWarp():
		return int(t-Warp(1)) + 1
	case t.IsExit():
		return int(t-Exit(1)) + 1
	}
	return 0
}
