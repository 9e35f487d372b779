// Package cli is the command line: one file a command.
package cli

import (
	"fmt"
	"io"

	"github.com/alecthomas/kong"
)

// version is set by the linker in packaged builds.
var version = "0.1.0"

// Streams are a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Menu   menuCommand   `cmd:"" default:"1" hidden:""`
	Play   playCommand   `cmd:"" help:"Go straight into a round."`
	Sim    simCommand    `cmd:"" help:"Play games of bots with no window."`
	Step   stepCommand   `cmd:"" help:"Play one step of each Battlesnake position on standard input."`
	Replay replayCommand `cmd:"" help:"Watch or verify a replay, or draw it into a GIF."`
	List   listCommand   `cmd:"" help:"List the modes, twists, levels or bots."`
	Level  levelCommand  `cmd:"" help:"Check or edit levels."`
	Scores scoresCommand `cmd:"" help:"Print the best scores of each setup."`
}

// Exit statuses.
const (
	failed  = 1
	misused = 2
)

// Run carries out a command line and returns its exit status.
func Run(args []string, streams Streams) int {
	answered := false // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("snake"),
		kong.Description("Raspberry Snake. With no command, it opens the menu."),
		kong.Vars{"version": "Raspberry Snake " + version},
		kong.Writers(streams.Out, streams.Err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { answered = true }),
	)
	command, err := parser.Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		return report(streams, err, misused)
	}
	if err := command.Run(streams); err != nil {
		return report(streams, err, failed)
	}
	return 0
}

func report(streams Streams, err error, status int) int {
	fmt.Fprintln(streams.Err, "snake:", err)
	return status
}
