package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/sim"
)

type simCommand struct {
	setupFlags
	Games    int    `default:"1" placeholder:"N" help:"How many games to play. Game k, from 0, uses the seed plus k."`
	MaxSteps int    `default:"100000" placeholder:"N" help:"Stop a game that has not ended by this step (default: ${default})."`
	Record   string `placeholder:"DIR" help:"Write a replay of each game to this folder, as MODE-SEED.replay."`
	JSON     bool   `help:"Print one JSON result a game, in order, in place of the summary."`
}

func (c simCommand) Run(streams Streams) error {
	if c.Games < 1 || c.MaxSteps < 1 {
		return errors.New("--games and --max-steps must be at least 1")
	}
	setup, err := c.botsOnly(streams)
	if err != nil {
		return err
	}
	if last := setup.Seed + uint64(c.Games-1); last < setup.Seed {
		return fmt.Errorf("%d games from seed %d go past the highest seed, %d", c.Games, setup.Seed, uint64(math.MaxUint64))
	}
	ctx, stop := interruptible()
	defer stop()

	progress := newProgress(streams, c.Games, "Playing")
	series := sim.Series{Setup: setup, Games: c.Games, MaxSteps: c.MaxSteps, Record: c.Record, OnNotice: printNoticesOnce(streams, progress)}
	summary, results := sim.NewSummary(series), json.NewEncoder(streams.Out)
	err = series.Play(ctx, func(game sim.Game) error {
		defer progress.advance()
		summary.Add(game)
		if !c.JSON {
			return nil
		}
		progress.hideForOutput()
		return results.Encode(game.Result)
	})
	progress.hide()
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("stopped after %d of %d games", summary.Games(), c.Games)
	}
	if !c.JSON && summary.Games() > 0 {
		err = cmp.Or(err, summary.Write(streams.Out))
	}
	return cmp.Or(err, summary.ServerError())
}

// botsOnly seats the given bots, or else the mode's own with hard in place of its people.
func (c simCommand) botsOnly(streams Streams) (match.Setup, error) {
	if c.Players != nil && *c.Players != 0 {
		return match.Setup{}, errors.New("sim seats no people: give a --bot for each snake, in place of --players")
	}
	if c.Players = nil; len(c.Bots) > 0 {
		c.Players = new(0)
	}
	setup, err := c.setup(streams.warn)
	for slot, seat := range setup.Seats {
		if seat.Human() {
			setup.Seats[slot].Bot = bot.Hard.ID
		}
	}
	return setup, err
}

// printNoticesOnce prints each notice the first time that it comes up.
func printNoticesOnce(streams Streams, progress progress) func(uint64, bot.Notice) {
	told := map[bot.Notice]bool{}
	return func(seed uint64, notice bot.Notice) {
		if !told[notice] {
			told[notice] = true
			progress.hide()
			fmt.Fprintf(streams.Err, "snake: seed %d: %s\n", seed, fmt.Sprintf(notice.Text, notice.Name))
		}
	}
}
