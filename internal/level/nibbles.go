package level

import (
	"path/filepath"
	"strings"

	"snake/components"
	"snake/internal/lang"
)

// IsNibbles reports whether a path names a level in GNOME Nibbles' format.
func IsNibbles(path string) bool { return strings.EqualFold(filepath.Ext(path), ".gnl") }

func nibblesTile(r rune) (Tile, bool) {
	switch {
	case r == '.' || r == '+' || r == 'a':
		return Floor, true
	case strings.ContainsRune("┃━┗┛┏┓┻┣┫┳╋", r) || r >= 'b' && r <= 'l':
		return Wall, true
	case r == '▲' || r == 'm':
		return Start(components.Up), true
	case r == '◀' || r == 'n':
		return Start(components.Left), true
	case r == '▼' || r == 'o':
		return Start(components.Down), true
	case r == '▶' || r == 'p':
		return Start(components.Right), true
	case r >= 'Q' && r <= 'Z':
		return Warp(int(r-'Q') + 1), true
	case r >= 'r' && r <= 'z':
		return Exit(int(r-'q') + 1), true
	}
	return 0, false
}

// widenWarps fills each warp's 2x2 block, of which Nibbles writes only the bottom right cell.
func (f *File) widenWarps() error {
	for at, tile := range f.Tiles() {
		if !tile.IsWarp() {
			continue
		}
		left := at.Step(components.Left)
		for _, cell := range []components.Position{left, left.Step(components.Up), at.Step(components.Up)} {
			if !f.Contains(cell) || f.At(cell) != Floor {
				return f.rows[at.Y].errorAt(f.Path, at.X, lang.Errorf("a warp needs the three cells above it and to its left empty"))
			}
			f.Set(cell, tile)
		}
	}
	return nil
}

// randomizeLoneWarps makes a random warp of each one without a partner, as Nibbles does.
func (f *File) randomizeLoneWarps() error {
	const block = 2 * 2
	for _, link := range f.links() {
		if len(link.mouths) != 1 || len(link.exits) > 0 {
			continue
		}
		mouth := link.mouths[0]
		if len(mouth.cells) > block {
			return f.rows[mouth.to.Y].errorAt(f.Path, mouth.to.X, lang.Errorf("the two ends of a warp must not touch"))
		}
		for _, cell := range mouth.cells {
			f.Set(cell, RandomWarp)
		}
	}
	return nil
}
