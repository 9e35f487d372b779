package level

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/internal/match"
	"snake/internal/textfile"
)

// File is a level as it was read. Its grid may have issues: see Playable.
type File struct {
	Level
	Path string
	// Warning names the first line that is not UTF-8, if there is one.
	Warning error

	rows      []line
	keyLines  map[string]line     // where each key of the header is given
	originals map[string][]string // the lines that are not UTF-8, by what Text writes for them
}

// line is a line of a file, without its comment and the space around it.
type line struct {
	text           string
	number, indent int
	length         int // in characters, before anything was trimmed
}

func (l line) width() int { return utf8.RuneCountInString(l.text) }

// errorAt is an error at a character of the line's text, counted from 0.
func (l line) errorAt(path string, offset int, cause error) error {
	return &textfile.Error{File: path, Line: l.number, Column: l.indent + offset + 1, Err: cause}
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
	f := &File{Path: path, Warning: textfile.CheckUTF8(path, text), keyLines: map[string]line{}}
	f.coiled = IsNibbles(path)
	var blanks []line
	number := 0
	for raw := range strings.SplitSeq(text, "\n") {
		number++
		trimmed := strings.TrimLeftFunc(raw, unicode.IsSpace)
		content, comment := cutComment(strings.TrimSpace(trimmed), len(f.rows) == 0)
		l := line{content, number, utf8.RuneCountInString(raw[:len(raw)-len(trimmed)]), utf8.RuneCountInString(raw)}
		if comment != "" {
			f.Comments = append(f.Comments, textfile.Printable(comment))
			f.rememberBytes(textfile.Printable(comment), comment)
		}
		switch key, value, isHeader := cutKey(content); {
		case content == "":
			if trimmed == "" && len(f.rows) > 0 && l.length >= match.MinSide {
				blanks = append(blanks, l)
			}
		case isHeader && !IsNibbles(path):
			if err := f.readHeaderLine(l, key, value); err != nil {
				return nil, err
			}
		case len(f.rows) <= match.MaxSide: // one too many is enough for readGrid to refuse
			f.rows = append(f.rows, l)
		}
	}
	if err := f.readGrid(blanks); err != nil {
		return nil, err
	}
	f.Name = cmp.Or(f.Name, nameFrom(path))
	return f, nil
}

// nameFrom is a name for a level that gives none.
func nameFrom(path string) string {
	return strings.TrimSpace(fmt.Sprintf("%.*s", MaxName, textfile.Tidy(stem(path))))
}

func stem(path string) string {
	_, name := filepath.Split(path)
	return strings.TrimSuffix(name, filepath.Ext(name))
}
