package level

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
)

// isSpace includes the no-break space that comes with text copied from a web page.
func isSpace(r rune) bool { return r == ' ' || r == '\u00a0' }

// readGrid turns the rows into tiles. The blanks are the lines of spaces alone that follow the first row.
func (f *File) readGrid(blanks []line) error {
	if len(f.rows) == 0 {
		return line{number: 1}.errorAt(f.Path, 0, lang.Errorf("there is no grid: draw rows of . for floor and # for walls"))
	}
	hint := ""
	if slices.ContainsFunc(f.rows, func(row line) bool { return strings.ContainsFunc(row.text, isSpace) }) {
		if !slices.ContainsFunc(f.rows, hasAdjacentTiles) {
			return f.rows[0].errorAt(f.Path, 1, lang.Errorf("these spaces may be floor or only separate the tiles: take them out, or write . for floor"))
		}
		f.restoreEdgeSpaces(blanks)
		hint = lang.T(": write . for floor at either end of a row")
	}
	if len(f.rows) > match.MaxSide {
		return f.rows[match.MaxSide].errorAt(f.Path, 0, lang.Errorf("a board has at most %d rows", match.MaxSide))
	}
	for _, row := range f.rows {
		width, err := f.readRow(row)
		if err != nil {
			return err
		}
		if f.Width = cmp.Or(f.Width, width); width != f.Width {
			return row.errorAt(f.Path, min(width, f.Width), lang.Errorf("this row has %d cells, but the one on line %d has %d%s", width, f.rows[0].number, f.Width, hint))
		}
	}
	if f.Height = len(f.rows); min(f.Width, f.Height) < match.MinSide {
		return f.rows[0].errorAt(f.Path, 0, lang.Errorf("the board is %s, and needs at least %d cells a side", f.Size, match.MinSide))
	}
	if IsNibbles(f.Path) {
		return cmp.Or(f.widenWarps(), f.randomizeLoneWarps())
	}
	return nil
}

func (f *File) readRow(row line) (width int, err error) {
	legend, known := ownTile, lang.T("use . for floor, # for a wall, ^ > v < for starts, A to T, a to t or @ for warps, or a thing from 'snake list tiles'")
	if IsNibbles(f.Path) {
		legend, known = nibblesTile, lang.T("Nibbles' levels have no such character")
	} else if row == f.rows[0] {
		known += lang.T(`; a header line is like "name: Garden", and a comment starts with //`)
	}
	for _, r := range row.text {
		if width == match.MaxSide {
			return 0, row.errorAt(f.Path, width, lang.Errorf("a board has at most %d columns", match.MaxSide))
		}
		tile, ok := Floor, isSpace(r)
		if !ok {
			tile, ok = legend(r)
		}
		if !ok && r == utf8.RuneError {
			return 0, row.errorAt(f.Path, width, lang.Errorf("this character cannot be read: save the file as UTF-8"))
		} else if !ok {
			return 0, row.errorAt(f.Path, width, lang.Errorf("%q is not a tile: %s", r, known))
		}
		f.tiles = append(f.tiles, tile)
		width++
	}
	return width, nil
}

func ownTile(r rune) (Tile, bool) {
	switch {
	case r == 'V':
		return Start(components.Down), true
	case r > rune(Exit(Pairs)) && r <= 'z' && r != 'v': // past the warps' letters, case makes no difference
		r = unicode.ToUpper(r)
	}
	tile := Tile(r)
	_, isStart := tile.Heading()
	_, _, isThing := tile.Thing()
	return tile, r < utf8.RuneSelf && (tile == Floor || tile == Wall || tile == RandomWarp || isStart || isThing || tile.Pair() > 0)
}

func hasAdjacentTiles(row line) bool {
	return slices.ContainsFunc(strings.FieldsFunc(row.text, isSpace), func(run string) bool { return utf8.RuneCountInString(run) > 1 })
}

// restoreEdgeSpaces is for a grid that has spaces for floor. The widest row
// gives its columns, and spaces that were trimmed from those columns are floor
// too. It never adds a cell that the file does not have.
func (f *File) restoreEdgeSpaces(blanks []line) {
	widest := slices.MaxFunc(f.rows, func(a, b line) int { return a.width() - b.width() })
	left, right := widest.indent, widest.indent+widest.width()
	for i, row := range f.rows {
		if end := row.indent + row.width(); row.indent >= left && end <= right && row.length >= right {
			f.rows[i].text = strings.Repeat(" ", row.indent-left) + row.text + strings.Repeat(" ", right-end)
			f.rows[i].indent = left
		}
	}
	last := f.rows[len(f.rows)-1].number
	for _, blank := range blanks {
		if blank.number < last && blank.length >= right {
			f.rows = append(f.rows, line{text: strings.Repeat(" ", right-left), number: blank.number, indent: left})
		}
	}
	slices.SortFunc(f.rows, func(a, b line) int { return a.number - b.number })
}
