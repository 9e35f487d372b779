package main

import (
	"math/rand/v2"
	"slices"

	"snake/components"
	"snake/internal/champion"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

const (
	mostSteps = 1000
	// strayOneIn is how rarely a move is random, so that the samples hold the bad positions that a search must judge.
	strayOneIn = 40
	// patience is how much of a position's target comes from later positions, and not from its own search.
	patience = 0.9
)

// sample is a position as one snake saw it.
type sample struct {
	features [champion.Features]float64
	mix      [champion.Stages]int32
	target   float64 // the chance of a win
	searched bool    // until the game is over, target is the search's guess
	strayed  bool
	wanted   bool // it is of the kind being tuned
}

type selfPlay struct {
	searcher *champion.Searcher
	kind     champion.Kind
	work     int
	position champion.Game
}

// setupFor takes turns among the games of a kind.
func setupFor(kind champion.Kind, seed uint64) match.Setup {
	standard := match.Default(modes.Battlesnake)
	setup, snakes := standard, 2
	switch kind {
	case champion.Melee:
		setup = []match.Setup{standard, standard.With(twists.Wrap), standard.With(twists.Tide)}[seed%3]
		snakes = 4
	case champion.Trail:
		setup, snakes = standard.With(twists.Constrictor), 2+int(seed%3)
	case champion.Cycles:
		setup, snakes = match.Default(modes.LightCycles), 2+int(seed%3)
	}
	setup.Seed, setup.Seats = seed, match.Seats(0, slices.Repeat([]string{"champion"}, snakes)...)
	return setup
}

func (s *selfPlay) game(seed uint64) ([]sample, error) {
	m, err := match.New(setupFor(s.kind, seed), nil)
	if err != nil {
		return nil, err
	}
	w, dice := m.World, rand.New(rand.NewPCG(seed, 0))
	seen := make([][]sample, len(w.Players))
	for !m.Over() && w.Round.Step < mostSteps {
		var commands []components.Command
		for _, snake := range w.Snakes {
			if slot := snake.Player.Slot; s.position.Read(w, snake) {
				heading, now := s.move(w, snake, dice)
				commands, seen[slot] = append(commands, components.Command{Player: slot, Direction: heading}), append(seen[slot], now)
			}
		}
		m.Step(commands)
	}
	var samples []sample
	for slot, player := range w.Players {
		result := 0.0
		if player.Score.Winner {
			result = 1
		} else if !m.Over() || w.Round.Outcome == components.Draw && player.Life.DiedAt == w.Round.Step {
			result = 0.5
		}
		setTargets(seen[slot], result)
		samples = append(samples, seen[slot]...)
	}
	return slices.DeleteFunc(samples, func(s sample) bool { return !s.wanted }), nil
}

func (s *selfPlay) move(w *components.World, snake *components.Snake, dice *rand.Rand) (components.Direction, sample) {
	game := &s.position
	choice := s.searcher.Search(game, func(work int) bool { return work >= s.work })
	now := sample{
		features: s.searcher.Describe(game),
		mix:      game.StageMix(),
		target:   chance(float64(choice.Score) / champion.ScoreScale),
		searched: choice.Turns > 0,
		wanted:   game.Kind() == s.kind,
	}
	stray := components.Directions[dice.IntN(len(components.Directions))]
	if dice.IntN(strayOneIn) == 0 && stray != choice.Heading && !w.Stops(snake, w.Board.Next(snake.Head.Position(), stray)) {
		now.strayed = true
		return stray, now
	}
	return choice.Heading, now
}

// setTargets blends each search's guess with what followed, back from the result. What followed a random move says nothing.
func setTargets(game []sample, result float64) {
	later := result
	for i := range slices.Backward(game) {
		switch s := &game[i]; {
		case s.searched && s.strayed:
			later = s.target
		case s.searched:
			later = patience*later + (1-patience)*s.target
		}
		game[i].target = later
	}
}
