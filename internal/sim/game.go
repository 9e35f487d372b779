package sim

import (
	"context"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
)

// Game is how one game went.
type Game struct {
	match.Result
	Deaths map[Death]int
}

// Death is a seat and a cause, by which deaths are counted.
type Death struct {
	Slot  int
	Cause components.Cause
}

func (s Series) play(ctx context.Context, seed uint64) (Game, error) {
	if err := ctx.Err(); err != nil {
		return Game{}, err
	}
	setup := s.Setup.WithSeed(seed)
	if s.Record != "" {
		return s.record(ctx, setup)
	}
	m, err := match.New(setup, nil)
	if err != nil {
		return Game{}, err
	}
	return s.playOut(ctx, m, m.Step)
}

// playOut lets the bots play a match to its end, through step.
func (s Series) playOut(ctx context.Context, m *match.Match, step func([]components.Command)) (Game, error) {
	group, err := bot.NewGroup(m.Setup.BotsBySlot(), m.Setup.Seed)
	if err != nil {
		return Game{}, err
	}
	deaths, err := s.runSteps(ctx, m, group, step)
	group.Close(m.World)
	group.Wait()
	s.passOnNotices(m, group)
	if err != nil {
		return Game{}, err
	}
	game := Game{Result: m.Result(), Deaths: deaths}
	for slot, failures := range group.Failures() {
		game.Snakes[slot].FailedMoves, game.Snakes[slot].OtherFailures = &failures.Moves, failures.Other
	}
	return game, nil
}

// runSteps plays until the match ends or reaches MaxSteps, and counts the deaths.
func (s Series) runSteps(ctx context.Context, m *match.Match, group *bot.Group, step func([]components.Command)) (map[Death]int, error) {
	w, deaths := m.World, map[Death]int{}
	var commands []components.Command
	for !m.Over() && w.Round.Step < s.MaxSteps {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		commands = group.Commands(w, commands[:0])
		s.passOnNotices(m, group)
		step(commands)
		for died := range w.Happened(components.Died) {
			deaths[Death{died.Snake.Player.Slot, died.Snake.Crash.Cause}]++
		}
	}
	return deaths, nil
}

func (s Series) passOnNotices(m *match.Match, group *bot.Group) {
	for _, notice := range group.Notices() {
		if s.OnNotice != nil {
			s.OnNotice(m.Setup.Seed, notice)
		}
	}
}
