package cli

import (
	"errors"
	"fmt"

	"snake/internal/replay"
	"snake/internal/series"
	"snake/internal/store"
	"snake/scenes"
	"snake/scenes/play"
	"snake/scenes/shell"
)

type menuCommand struct{}

func (menuCommand) Run() error { return openWindow(nil) }

type playCommand struct {
	setupFlags
	Wins   *int   `placeholder:"N" help:"Play a series: the first to win N rounds, 1 to 99."`
	Record string `placeholder:"FILE" help:"Write the round's replay to this file when it ends, or when the program does."`
}

func (c playCommand) Run(streams Streams) error {
	var warnings []error
	setup, err := c.setup(func(warning error) {
		streams.warn(warning)
		warnings = append(warnings, warning)
	})
	if err != nil {
		return err
	}
	flags := play.Flags{KeepSeed: c.Seed != nil, Warnings: warnings}
	if c.Wins != nil {
		if _, err := series.New(*c.Wins, setup.Seed, setup); errors.Is(err, series.ErrNoRivals) {
			return fmt.Errorf("--wins: %w: add --players 2 or a --bot", err)
		} else if err != nil {
			return fmt.Errorf("--wins: %w", err)
		}
		flags.Wins = *c.Wins
	}
	return openRecording(c.Record, func(g *scenes.Game, onStop func(*replay.Replay)) (shell.Scene, error) {
		flags.OnStop = onStop
		return g.Rounds.Open(setup, flags)
	})
}

// errUnsaved is only a warning: the game ran, but could not save to the player's folder.
var errUnsaved = errors.New("not everything was saved")

// openWindow runs the game, with a first screen over the menu unless that is nil.
func openWindow(first func(*scenes.Game) (shell.Scene, error)) error {
	home, err := store.Home()
	if err != nil {
		return err
	}
	err = scenes.Run(home, first)
	if lost := home.Close(); err == nil && lost != nil {
		return fmt.Errorf("%w: %w", errUnsaved, lost)
	}
	return err
}
