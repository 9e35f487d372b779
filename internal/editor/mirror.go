package editor

import (
	"snake/components"
	"snake/internal/level"
)

// Mirror is the symmetry with which strokes are repeated.
type Mirror uint8

// The mirrors.
const (
	NoMirror Mirror = iota
	LeftRight
	TopBottom
	FourWays = LeftRight | TopBottom
)

// Next is the mirror after this one, and after the last the first.
func (m Mirror) Next() Mirror { return (m + 1) % (FourWays + 1) }

// Images is a cell, followed by its reflections.
func (m Mirror) Images(at components.Position, size components.Size) []components.Position {
	var images []components.Position
	for part := range FourWays + 1 {
		if part&m == part {
			images = append(images, part.flip(at, size))
		}
	}
	return images
}

// paint sets the cells and their reflections. The cells themselves come last, so that a start on an axis faces the way it was drawn.
func (m Mirror) paint(grid level.Grid, cells []components.Position, tile level.Tile) {
	for _, part := range []Mirror{FourWays, TopBottom, LeftRight, NoMirror} {
		if part&m == part {
			for _, at := range cells {
				grid.Set(part.flip(at, grid.Size), part.reflect(tile))
			}
		}
	}
}

func (m Mirror) flip(at components.Position, size components.Size) components.Position {
	if m&LeftRight != 0 {
		at.X = size.Width - 1 - at.X
	}
	if m&TopBottom != 0 {
		at.Y = size.Height - 1 - at.Y
	}
	return at
}

func (m Mirror) reflect(tile level.Tile) level.Tile {
	heading, faces := tile.Facing()
	axis := TopBottom
	if heading == components.Left || heading == components.Right {
		axis = LeftRight
	}
	if faces && m&axis != 0 {
		return tile.Turned(heading.Opposite())
	}
	return tile
}
