//go:build !windows

package cli

import (
	"errors"
	"syscall"
)

func closedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// fail complains of what ended the command.
func (s Streams) fail(err error) { s.warn(err) }
