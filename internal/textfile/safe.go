package textfile

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Printable makes text safe for a terminal or a label: one line, with U+FFFD in
// place of escapes, other control characters and those that reorder text.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case ' ' <= r && r <= '~': // as nearly all are
		case r == '\t' || r == '\n':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Tidy normalises a name or a sentence that a player typed: it becomes printable,
// with single spaces between its words, and accents joined to their letters.
func Tidy(text string) string {
	return Printable(norm.NFC.String(strings.Join(strings.Fields(text), " ")))
}

const maxFileNameRunes = 48 // at four bytes each, well within any file system's limit

var windowsDevice = regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)[0-9])$`)

// FileName turns a name that a player chose into a file name, without an
// extension, that is valid on every system and is never a path: "My Maze!"
// gives "my-maze". Different names can give the same file name.
func FileName(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	runes := []rune(strings.Join(words, "-"))
	stem := strings.TrimRight(string(runes[:min(len(runes), maxFileNameRunes)]), "-")
	switch {
	case stem == "":
		return "untitled"
	case windowsDevice.MatchString(stem):
		return stem + "_"
	}
	return stem
}
