//go:build !js

package shell

import (
	"os"
	"syscall"
)

// StopSignals ask the program to save and end.
var StopSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
