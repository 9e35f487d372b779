package level

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"unicode/utf8"

	"snake/components"
	"snake/internal/lang"
)

// Text is the level in the game's own format, with its comments at the top.
func (l *Level) Text() string {
	var text strings.Builder
	for _, comment := range l.Comments {
		text.WriteString(comment + "\n")
	}
	text.WriteString(headerLine("version", strconv.Itoa(l.version())) + "\n")
	for _, field := range fields {
		if value := field.show(l.Header); value != "" {
			text.WriteString(headerLine(field.key, value) + "\n")
		}
	}
	text.WriteByte('\n')
	text.Grow(l.Cells() + l.Height)
	for y := range l.Height {
		text.WriteString(string(l.tiles[y*l.Width:][:l.Width]) + "\n")
	}
	return text.String()
}

// version is the oldest that can hold the level, so that an older game opens it if it can.
func (l *Level) version() int {
	if l.Task() != (components.Task{}) || l.ParMoves > 0 {
		return Version
	}
	for _, tile := range l.features() {
		if _, _, isThing := tile.Thing(); isThing {
			return Version
		}
	}
	return 1
}

func headerLine(key, value string) string { return key + ": " + value }

// rememberBytes keeps a line that is not UTF-8, under the line that Text writes for it.
func (f *File) rememberBytes(written, original string) {
	if utf8.ValidString(original) {
		return
	}
	if f.originals == nil {
		f.originals = map[string][]string{}
	}
	f.originals[written] = append(f.originals[written], original)
}

// RestoreBytes takes the Text of an edited copy of the file, and puts the file's
// own bytes back in each line that was not UTF-8. The error names a line that
// has unread characters and was changed, so that they cannot be put back.
func (f *File) RestoreBytes(text string) (restored string, err error) {
	unchanged := map[string]bool{}
	for line := range strings.SplitSeq(f.Text(), "\n") {
		unchanged[line] = true
	}
	lines, originals := strings.Split(text, "\n"), maps.Clone(f.originals)
	for i, line := range lines {
		if left := originals[line]; len(left) > 0 {
			lines[i], originals[line] = left[0], left[1:]
		} else if !unchanged[line] && strings.ContainsRune(line, utf8.RuneError) {
			err = lang.Errorf("“%s” has characters that could not be read: type them again", fmt.Sprintf("%.60s", line))
		}
	}
	return strings.Join(lines, "\n"), err
}
