package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"snake/components"
	"snake/internal/battlesnake"
	"snake/internal/bot"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/systems/modes"
	"snake/systems/twists"
)

// rulesFlags pick a mode and its twists.
type rulesFlags struct {
	Mode   string         `arg:"" optional:"" help:"A mode from 'snake list modes', or a mode's .toml file."`
	Twists []twists.Twist `name:"twist" sep:"none" placeholder:"ID[=N,...]" help:"Add a twist from 'snake list twists'. Repeats."`
}

func (f rulesFlags) setup(warn func(error)) (match.Setup, error) {
	mode := mix.Resolve(cmp.Or(f.Mode, modes.Single.ID), time.Now())
	warn(mode.Warning)
	return mode.Setup.With(f.Twists...), mode.Err
}

// setupFlags override the mode's other defaults.
type setupFlags struct {
	rulesFlags
	Level   string     `xor:"board" placeholder:"ID|FILE" help:"A level from 'snake list levels', or a level's file."`
	Board   *boardSize `xor:"board" placeholder:"WxH" help:"The board's size, 4 to 512 cells a side."`
	Speed   *int       `placeholder:"N" help:"Steps a second, 1 to 60."`
	Seed    *uint64    `placeholder:"N" help:"The seed of all chance. Random if not given."`
	Players *int       `placeholder:"N" help:"How many people play."`
	Bots    []string   `name:"bot" sep:"none" placeholder:"NAME|URL" help:"Seat a bot from 'snake list bots', or a Battlesnake server. Repeats."`
}

func (f setupFlags) setup(warn func(error)) (match.Setup, error) {
	setup, err := f.rulesFlags.setup(warn)
	if err != nil {
		return setup, err
	}
	var file *level.File
	if f.Level != "" {
		if file, _, err = playableLevel(f.Level); err != nil {
			return setup, err
		}
		setup = file.Apply(setup)
	}
	if f.Board != nil {
		setup.Board = components.Size(*f.Board)
	}
	if f.Speed != nil {
		setup.Speed = *f.Speed
	}
	setup = setup.Reseeded(randomSeed())
	if f.Seed != nil {
		setup = setup.WithSeed(*f.Seed)
	}
	if setup.Seats, err = f.seats(setup); err != nil {
		return setup, err
	}
	if file != nil {
		for _, warning := range file.Warnings(len(setup.Seats)) {
			warn(warning)
		}
	}
	return setup, setup.Check()
}

// seats keeps the mode's people unless --players is given, and its bots unless --bot is.
func (f setupFlags) seats(setup match.Setup) ([]match.Seat, error) {
	humans, bots := setup.Humans(), f.Bots
	if f.Players != nil {
		humans = *f.Players
	}
	if humans > match.MaxHumans {
		return nil, fmt.Errorf("--players must be from 0 to %d, not %d", match.MaxHumans, humans)
	}
	for _, seat := range setup.Seats {
		if len(f.Bots) == 0 && !seat.Human() {
			bots = append(bots, seat.Bot)
		}
	}
	if humans+len(bots) == 0 {
		return nil, errors.New("with --players 0 nobody would play: add a --bot")
	}
	seats := match.Seats(humans, bots...)
	return seats, identifyBots(seats[humans:])
}

// identifyBots checks each seat's bot, and names those that are URLs.
func identifyBots(seats []match.Seat) error {
	remotes := 0
	for i, seat := range seats {
		if battlesnake.IsURL(seat.Bot) {
			if _, err := battlesnake.NewServer(seat.Bot); err != nil {
				return err
			}
			seats[i].Name = bot.RemoteName(remotes)
			remotes++
			continue
		}
		known, err := bot.ByID(seat.Bot)
		if err != nil {
			return fmt.Errorf("%w, or give a URL like http://localhost:8000", err)
		}
		seats[i].Bot = known.ID
	}
	return nil
}

// randomSeed is short enough to read out, and exact in any JSON parser.
func randomSeed() uint64 { return rand.Uint64N(1_000_000_000) }
