package game

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/sound"
	"snake/scenes/hud"
	"snake/systems/modes"
	"snake/systems/render"
	"snake/systems/twists"
)

// Plugin is what another module adds to the game. Every field is optional.
type Plugin struct {
	// Modes and Twists join the menu, the command line, the scores and the replays.
	Modes  []modes.Mode
	Twists []twists.Twist
	// Assets is what "//go:embed assets" gives, with files named as the game's own:
	// assets/sprites/NAME.toml and assets/lang/CODE/ANY.toml.
	Assets fs.FS

	Render []render.System
	Status []hud.Line
	Sounds []Sound
}

// installed has each plugin that Install has seen, with the mistake in it, if any.
var installed = map[*Plugin]error{}

// Install adds plugins to the game for the rest of the program, in order, and stops at the
// first mistake. A plugin that is installed already is skipped. Run and gametest.Check call it.
func Install(plugins ...*Plugin) error {
	for _, plugin := range plugins {
		if _, seen := installed[plugin]; !seen {
			installed[plugin] = plugin.install()
		}
		if err := installed[plugin]; err != nil {
			return fmt.Errorf("cannot install a plugin: %w", err)
		}
	}
	return nil
}

func (p *Plugin) install() error {
	for _, part := range []func() error{p.addTwists, p.addModes, p.addAssets, p.addPresentation} {
		if err := part(); err != nil {
			return err
		}
	}
	return nil
}

func (p *Plugin) addTwists() error {
	for _, twist := range p.Twists {
		if err := twists.Add(twist); err != nil {
			return err
		}
	}
	return nil
}

func (p *Plugin) addModes() error {
	for _, mode := range p.Modes {
		if err := modes.Add(mode); err != nil {
			return err
		}
		if err := canBePlayed(mode); err != nil {
			return fmt.Errorf("mode %s: %w", mode.ID, err)
		}
	}
	return nil
}

func canBePlayed(mode modes.Mode) error {
	for _, name := range mode.Bots {
		if _, err := bot.ByID(name); err != nil {
			return err
		}
	}
	_, err := match.New(match.Default(mode), nil)
	return err
}

func (p *Plugin) addPresentation() error {
	if slices.ContainsFunc(p.Render, func(s render.System) bool { return s.Draw == nil }) {
		return errors.New("a render system has no Draw")
	}
	render.Add(p.Render...)
	hud.Add(p.Status...)
	for _, s := range p.Sounds {
		if err := s.Check(); err != nil {
			return err
		}
		sound.Add(s)
	}
	return nil
}
