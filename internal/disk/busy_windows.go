package disk

import (
	"errors"
	"syscall"
)

const errSharingViolation = syscall.Errno(32)

// inUse reports whether a file would not open because another program is changing it.
func inUse(err error) bool { return errors.Is(err, errSharingViolation) }

// blocked reports whether a change may have failed only because the file is open.
func blocked(err error) bool { return inUse(err) || errors.Is(err, syscall.ERROR_ACCESS_DENIED) }
