package cli

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/windows"

	"snake/internal/textfile"
)

func closedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_NO_DATA) || errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_PIPE_NOT_CONNECTED)
}

// fail complains of what ended the command. A program that was started from the desktop has no
// standard error, so it opens a dialog.
func (s Streams) fail(err error) {
	_, unwritten := fmt.Fprintln(s.Err, complaint(err))
	if errors.Is(unwritten, windows.ERROR_INVALID_HANDLE) || errors.Is(unwritten, os.ErrInvalid) {
		text := windows.StringToUTF16Ptr(textfile.Printable(err.Error()))
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Raspberry Snake"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	}
}
