package server

import (
	"slices"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/room"
)

// question asks for the bots' moves from a first step on. Nothing in it changes.
type question struct {
	setup    match.Setup
	known    *components.Snapshot
	commands [][]components.Command // for each step after the known one, as far as they are known
	names    []string
	first    int
}

// brain is the bots' own copy of a match. Like a client's, it does not foresee chance.
type brain struct {
	match    *match.Match
	forecast *match.Forecast
	names    []string
	group    *bot.Group
}

func (b *brain) answer(q question) (moves []room.Steer) {
	if b.match == nil {
		b.match, _ = match.New(q.setup, nil) // the round has opened with it
		b.forecast = match.NewForecast(b.match)
	}
	if !slices.Equal(b.names, q.names) {
		b.group, _ = bot.NewGroup(q.names, q.setup.Seed) // the plan's bots have been checked
		b.names = q.names
	}
	b.forecast.StartFrom(q.known)
	w := b.match.World
	for i, commands := range q.commands {
		if step := w.Round.Step + 1; step >= q.first && !b.forecast.Ended() {
			b.group.Forget()
			for _, steer := range room.Moves(w, b.group.Commands(w, nil)) {
				commands, _ = steer.After(commands)
				moves = append(moves, steer)
			}
		}
		if i+1 < len(q.commands) {
			b.forecast.Guess(commands)
		}
	}
	return moves
}
