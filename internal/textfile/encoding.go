package textfile

import (
	"strings"
	"unicode/utf8"

	"snake/internal/lang"
)

// CheckUTF8 returns a warning that names the first line of text that is not
// UTF-8, or nil. The encoding of such a line is not guessed: what cannot be
// read shows as U+FFFD, and must never be written over the original bytes.
func CheckUTF8(file, text string) error {
	number := 0
	for line := range strings.Lines(text) {
		if number++; !utf8.ValidString(line) {
			return &Error{File: file, Line: number, Err: lang.Errorf("warning: some characters cannot be read: save the file as UTF-8")}
		}
	}
	return nil
}
