// Package textfile reads the text files that players write, however their
// editor saved them, and makes players' text safe to print and to use as a file's name.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"runtime"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"snake/internal/disk"
	"snake/internal/lang"
)

// Error is a mistake at a place in a file. Line and Column count from 1, and are 0 if unknown.
type Error struct {
	File         string
	Line, Column int
	Err          error
}

// Error is one line that is safe to print: "maze.txt:3:7: cause".
func (e *Error) Error() string {
	place := e.File
	if runtime.GOOS == "js" {
		place = path.Base(place) // a page's folders are nothing that a player can see
	}
	if e.Line > 0 {
		place += fmt.Sprintf(":%d", e.Line)
		if e.Column > 0 {
			place += fmt.Sprintf(":%d", e.Column)
		}
	}
	return Printable(place + ": " + e.Err.Error())
}

func (e *Error) Unwrap() error { return e.Err }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Read takes a file of at most limit bytes, in UTF-8 or in UTF-16 with a byte
// order mark, and gives text with no mark and "\n" ending its lines.
func Read(path string, limit int64) (string, error) {
	text, err := read(path, limit)
	return lineEnds.Replace(string(text)), InFile(path, err)
}

func read(path string, limit int64) ([]byte, error) {
	file, err := disk.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, err
	}
	if int64(len(data)) > limit {
		return nil, lang.Errorf("the file is larger than %s", size(limit))
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

// InFile adds the file's name to err, unless err is nil. Of a file system's error it
// keeps only the cause: "maze.txt: permission denied".
func InFile(file string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return &Error{File: file, Err: err}
}

func size(bytes int64) string {
	switch {
	case bytes%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", bytes>>20)
	case bytes%(1<<10) == 0:
		return fmt.Sprintf("%d KiB", bytes>>10)
	}
	return fmt.Sprintf("%d bytes", bytes)
}
