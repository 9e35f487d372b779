// Package game runs the whole of Raspberry Snake: the window and every command.
// Another module adds to it by passing a [Plugin] to [Run], and tests that with
// package gametest. docs/constellation is such a module.
package game

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"snake/internal/textfile"
)

// Run is the whole of a main function. It installs the plugins, carries out the
// program's command line, and exits. A mistake in a plugin is one line on standard error.
func Run(plugins ...*Plugin) {
	if err := Install(plugins...); err != nil {
		fmt.Fprintln(os.Stderr, "snake:", textfile.Printable(err.Error()))
		os.Exit(1)
	}
	_, main, _, _ := runtime.Caller(1)
	os.Exit(start(filepath.Dir(main)))
}
