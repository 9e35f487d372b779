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

// Death is a way in which a seat lost a snake.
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
	w := m.World
	crew, err := bot.NewCrew(m.Setup.BotsBySlot(), m.Setup.Seed)
	if err != nil {
		return Game{}, err
	}
	defer crew.Wait()
	defer crew.Close(w)

	deaths := map[Death]int{}
	var commands []components.Command
	for !m.Over() && w.Round.Step < s.MaxSteps {
		if err := ctx.Err(); err != nil {
			return Game{}, err
		}
		commands = crew.Commands(w, commands[:0])
		for _, notice := range crew.Notices() {
			s.Tell(m.Setup.Seed, notice)
		}
		step(commands)
		for died := range w.Happened(components.Died) {
			deaths[Death{died.Snake.Player.Slot, died.Snake.Crash.Cause}]++
		}
	}
	return Game{Result: m.Result(), Deaths: deaths}, nil
}
