package cli

import (
	"snake/internal/store"
	"snake/scenes"
)

type menuCommand struct{}

func (menuCommand) Run() error { return openWindow(nil) }

type playCommand struct {
	setupFlags
}

func (c playCommand) Run() error {
	setup, err := c.setup()
	if err != nil {
		return err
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
