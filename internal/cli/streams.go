package cli

import (
	"fmt"
	"io"

	"snake/internal/textfile"
)

// Streams are a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// complaint is one line, whatever the names and paths in the error hold.
func complaint(err error) string { return "snake: " + textfile.Printable(err.Error()) }

// warn complains of something that does not stop the command, unless it is nil.
func (s Streams) warn(warning error) {
	if warning != nil {
		fmt.Fprintln(s.Err, complaint(warning))
	}
}
