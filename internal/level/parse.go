package level

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/components"
	"snake/internal/match"
	"snake/internal/textfile"
)

// File is a level as it was read. Its grid may have flaws: see Playable.
type File struct {
	Level
	Path string
	// Warning names the first line that is not UTF-8, if there is one.
	Warning error

	rows []line
}

// line is one that is not blank, without the space around it.
type line struct {
	text           string
	number, indent int
}

// errorAt is an error at the character that is offset characters into the line's text.
func (l line) errorAt(path string, offset int, format string, args ...any) error {
	return &textfile.Error{File: path, Line: l.number, Column: l.indent + offset + 1, Err: fmt.Errorf(format, args...)}
}

// MaxFileSize is the most bytes that a level's file may have.
const MaxFileSize = 4 << 20

// Read opens a level's file.
func Read(path string) (*File, error) {
	text, err := textfile.Read(path, MaxFileSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse reads a level in the format that the path's ending names. An error names the line and the column.
func Parse(path, text string) (*File, error) {
	f := &File{Path: path, Warning: textfile.CheckUTF8(path, text)}
	f.coiled = IsNibbles(path)
	header := headerReader{Header: &f.Header, path: path}
	number := 0
	for raw := range strings.Lines(text) {
		number++
		trimmed := strings.TrimLeftFunc(raw, unicode.IsSpace)
		l := line{strings.TrimSpace(trimmed), number, utf8.RuneCountInString(raw[:len(raw)-len(trimmed)])}
		switch {
		case l.text == "":
		case !IsNibbles(path) && strings.ContainsAny(l.text, colons):
			if err := header.read(l); err != nil {
				return nil, err
			}
		case len(f.rows) == match.MaxSide:
			return nil, l.errorAt(path, 0, "a board has at most %d rows", match.MaxSide)
		default:
			f.rows = append(f.rows, l)
		}
	}
	if err := f.readGrid(); err != nil {
		return nil, err
	}
	f.Name = cmp.Or(f.Name, nameFrom(path))
	return f, nil
}

func (f *File) readGrid() error {
	if len(f.rows) == 0 {
		return line{number: 1}.errorAt(f.Path, 0, "there is no grid: draw rows of . for floor and # for walls")
	}
	legend, known := ownTile, "use . for floor, # for a wall, ^ > v < for starts, and A to T, a to t or @ for warps"
	if IsNibbles(f.Path) {
		legend, known = nibblesTile, "Nibbles' levels have no such character"
	}
	for _, row := range f.rows {
		width := 0
		for _, r := range row.text {
			if width == match.MaxSide {
				return row.errorAt(f.Path, width, "a board has at most %d columns", match.MaxSide)
			}
			tile, ok := legend(r)
			if !ok {
				return row.errorAt(f.Path, width, "%q is not a tile: %s", r, known)
			}
			f.tiles = append(f.tiles, tile)
			width++
		}
		if f.Width = cmp.Or(f.Width, width); width != f.Width {
			return row.errorAt(f.Path, min(width, f.Width), "this row has %d cells, but the one on line %d has %d", width, f.rows[0].number, f.Width)
		}
	}
	if f.Height = len(f.rows); min(f.Width, f.Height) < match.MinSide {
		return f.rows[0].errorAt(f.Path, 0, "the board is %s, and needs at least %d cells a side", f.Size, match.MinSide)
	}
	if IsNibbles(f.Path) {
		return cmp.Or(f.widenWarps(), f.randomizeLoneWarps())
	}
	return nil
}

func ownTile(r rune) (Tile, bool) {
	if r == 'V' {
		return Start(components.Down), true
	}
	tile := Tile(r)
	_, isStart := tile.Heading()
	return tile, r < utf8.RuneSelf && (tile == Floor || tile == Wall || tile == RandomWarp || isStart || tile.Pair() > 0)
}

// nameFrom is a name for a level that gives none.
func nameFrom(path string) string {
	return strings.TrimSpace(fmt.Sprintf("%.*s", MaxName, textfile.Tidy(stem(path))))
}

func stem(path string) string {
	_, name := filepath.Split(path)
	return strings.TrimSuffix(name, filepath.Ext(name))
}
