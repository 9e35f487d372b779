package level

import (
	"iter"
	"slices"

	"snake/components"
)

// Grid is a board of tiles. Copies share their tiles until one is cloned.
type Grid struct {
	components.Size
	tiles []Tile
}

// NewGrid is all floor.
func NewGrid(size components.Size) Grid {
	return Grid{size, slices.Repeat([]Tile{Floor}, size.Cells())}
}

// At is the tile on a cell of the board.
func (g Grid) At(p components.Position) Tile { return g.tiles[g.Index(p)] }

// Set changes a cell of the board.
func (g Grid) Set(p components.Position, tile Tile) { g.tiles[g.Index(p)] = tile }

// Clone is a copy with tiles of its own.
func (g Grid) Clone() Grid { return Grid{g.Size, slices.Clone(g.tiles)} }

// Equal reports whether two grids have the same size and tiles.
func (g Grid) Equal(other Grid) bool {
	return g.Size == other.Size && slices.Equal(g.tiles, other.tiles)
}

// Changes runs over the tiles that differ from those of an earlier grid of the same size.
func (g Grid) Changes(earlier Grid) iter.Seq2[components.Position, Tile] {
	return func(yield func(components.Position, Tile) bool) {
		for i, tile := range g.tiles {
			if tile != earlier.tiles[i] && !yield(g.Position(i), tile) {
				return
			}
		}
	}
}

// Tiles runs over the board in reading order.
func (g Grid) Tiles() iter.Seq2[components.Position, Tile] {
	return func(yield func(components.Position, Tile) bool) {
		for y := range g.Height {
			for x, tile := range g.tiles[y*g.Width:][:g.Width] {
				if !yield(components.Position{X: x, Y: y}, tile) {
					return
				}
			}
		}
	}
}

// features runs over the tiles that are not Plain, in reading order.
func (g Grid) features() iter.Seq2[components.Position, Tile] {
	return func(yield func(components.Position, Tile) bool) {
		for i, tile := range g.tiles {
			if !tile.Plain() && !yield(g.Position(i), tile) {
				return
			}
		}
	}
}

// Has reports whether the board has a tile anywhere.
func (g Grid) Has(tile Tile) bool { return slices.Contains(g.tiles, tile) }

// OnEdge reports whether a cell is in the outermost ring.
func (g Grid) OnEdge(p components.Position) bool {
	return p.X == 0 || p.Y == 0 || p.X == g.Width-1 || p.Y == g.Height-1
}

// Terrain is the grid as a match builds it. Players take the starts in reading order.
func (g Grid) Terrain(name string) *components.Terrain {
	terrain := g.unwalled()
	terrain.Name = name
	for at, tile := range g.Tiles() {
		if tile == Wall {
			terrain.Walls = append(terrain.Walls, at)
		}
	}
	return terrain
}

// Wraps reports whether the outermost ring has a gap, so that each edge leads to the opposite one.
func (g Grid) Wraps() bool {
	open := func(x, y int) bool { return g.At(components.Position{X: x, Y: y}) != Wall }
	for x := range g.Width {
		if open(x, 0) || open(x, g.Height-1) {
			return true
		}
	}
	for y := range g.Height {
		if open(0, y) || open(g.Width-1, y) {
			return true
		}
	}
	return false
}

// unwalled is the Terrain without its name and its walls.
func (g Grid) unwalled() *components.Terrain {
	terrain := &components.Terrain{Size: g.Size, Wraps: g.Wraps()}
	for at, tile := range g.features() {
		if heading, ok := tile.Heading(); ok {
			terrain.Starts = append(terrain.Starts, components.Pose{At: at, Heading: heading})
		} else if kind, heading, ok := tile.Thing(); ok {
			terrain.Things = append(terrain.Things, components.Placement{Tile: kind.ID, Pose: components.Pose{At: at, Heading: heading}})
		}
	}
	terrain.Gates, _ = g.gates()
	return terrain
}
