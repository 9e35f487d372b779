// Package position opens a round on a Battlesnake turn, with the twists that its ruleset and hazards call for.
package position

import (
	"slices"

	"snake/components"
	"snake/internal/battlesnake"
	"snake/internal/match"
	"snake/systems/twists"
)

// Position is a round that stands at a turn. Its players are in the order of the turn's snakes.
type Position struct {
	World  *components.World
	match  *match.Match
	placed battlesnake.PlacedTurn
}

// Open takes its mode and twists from a setup, and all else from the turn.
func Open(setup match.Setup, turn battlesnake.Turn) (Position, error) {
	if turn.Wrapped() {
		setup = setup.With(twists.Wrap)
	}
	if turn.Constricts() {
		setup = setup.With(twists.Constrictor)
	}
	if turn.HasHazards() {
		setup = setup.With(twists.Swamp) // it finds no place for pools of its own
	}
	setup.Board, setup.Level, setup.Raspberries = turn.Board.Size, nil, 0
	setup.Seats = slices.Repeat([]match.Seat{{Bot: "given"}}, max(1, len(turn.Board.Snakes))) // a match needs at least one seat
	var placed battlesnake.PlacedTurn
	m, err := match.Arranged(setup, nothingNew{}, func(w *components.World) { placed = turn.Place(w) })
	if err != nil {
		return Position{}, err
	}
	return Position{m.World, m, placed}, placed.Resume()
}

// Play makes the turn's moves, and returns the next board.
func (p Position) Play() battlesnake.Board {
	p.match.Step(p.placed.Commands())
	return p.placed.Remains()
}

// nothingNew answers every random decision with "no choice", so that nothing new appears on the board.
type nothingNew struct{}

func (nothingNew) Decide(components.Topic, int, func() int) int { return components.NoChoice }
