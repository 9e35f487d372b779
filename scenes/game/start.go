//go:build !js

package game

import (
	"os"

	"snake/internal/cli"
	"snake/internal/page"
)

// start carries out the command line. Source is the main package's folder, from which the page for browsers is built.
func start(source string) (status int) {
	page.Source = source
	return cli.Run(os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
}
