// Package cli is the command line: one file a command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os/signal"
	"slices"
	"strconv"
	"syscall"

	"snake/internal/room/server"
	_ "snake/scenes/presentation" // its files add themselves to the window and to GIFs
	"snake/scenes/shell"

	"github.com/alecthomas/kong"
)

// version is set by the linker in packaged builds.
var version = "0.2.0"

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Menu   menuCommand   `cmd:"" default:"1" hidden:""`
	Play   playCommand   `cmd:"" help:"Go straight into a round."`
	Host   hostCommand   `cmd:"" help:"Open a room for others on this network to join."`
	Join   joinCommand   `cmd:"" help:"Join a room, or list those on this network."`
	Serve  serveCommand  `cmd:"" help:"Run rooms with no window."`
	Sim    simCommand    `cmd:"" help:"Play games of bots with no window."`
	Step   stepCommand   `cmd:"" help:"Play one step of each Battlesnake position on standard input."`
	Bot    botCommand    `cmd:"" help:"Serve a built-in bot over Battlesnake's API."`
	Replay replayCommand `cmd:"" help:"Watch or verify a replay, or draw it into a GIF."`
	List   listCommand   `cmd:"" help:"List the modes, twists, levels, tiles or bots."`
	Level  levelCommand  `cmd:"" help:"Check, solve or edit levels."`
	Scores scoresCommand `cmd:"" help:"Print the best scores of each setup."`
}

// Exit statuses.
const (
	exitFailure    = 1
	exitUsage      = 2
	exitBrokenPipe = 141 // what a shell reports when the reader of a pipe has gone
)

func newParser(options ...kong.Option) *kong.Kong {
	return kong.Must(&commands{}, slices.Concat(plainValues, options, []kong.Option{
		kong.Name("snake"),
		kong.Description("Raspberry Snake. With no command, it opens the menu."),
		kong.Vars{"version": "Raspberry Snake " + version, "rooms": strconv.Itoa(server.DefaultRooms)},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	})...)
}

// Grammar is the commands and their flags, with the help of each.
func Grammar() *kong.Application { return newParser().Model }

// Run carries out a command line and returns its exit status.
func Run(args []string, streams Streams) int {
	printedHelp := false // or the version
	parser := newParser(kong.Writers(streams.Out, streams.Err), kong.Exit(func(int) { printedHelp = true }))
	if len(args) > 0 && args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	command, err := parser.Parse(args)
	if printedHelp {
		return 0
	}
	if err != nil {
		streams.fail(fmt.Errorf("%w (see 'snake --help')", err))
		return exitUsage
	}
	err = command.Run(streams)
	switch {
	case err == nil:
		return 0
	case closedPipe(err):
		return exitBrokenPipe
	}
	if streams.fail(err); errors.Is(err, errUnsaved) {
		return 0
	}
	return exitFailure
}

// interruptible is for commands that have files to tidy or results to report when they are stopped.
func interruptible() (context.Context, context.CancelFunc) {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe becomes an error
	return signal.NotifyContext(context.Background(), shell.StopSignals...)
}
