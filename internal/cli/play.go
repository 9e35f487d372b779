package cli

import (
	"snake/internal/store"
	"snake/scenes"
)

type menuCommand struct{}

func (menuCommand) Run() error { return openWindow(nil) }

type playCommand struct {
	setupFlags
	Record string `placeholder:"FILE" help:"Write the round's replay to this file when it ends, or when the program does."`
}

func (c playCommand) Run() error {
	setup, err := c.setup()
	if err != nil {
		return err
	}
	if c.Record != "" {
		return playAndRecord(setup, c.Record)
	}
	return openWindow(func(app *scenes.App) (scenes.Scene, error) { return scenes.OpenRound(app, setup, nil) })
}

// openWindow runs the game, with a first screen over the menu unless that is nil.
func openWindow(first func(*scenes.App) (scenes.Scene, error)) error {
	dir, err := store.Dir()
	if err != nil {
		return err
	}
	return scenes.Run(store.Open(dir), first)
}
