// Package puzzle is what makes a level a puzzle: the snake moves one cell for each key, and a move
// that would end badly is refused. It also finds the fewest moves, by a search over the real rules.
package puzzle

import (
	"snake/components"
	"snake/internal/match"
	"snake/systems/twists/kit"
)

// Refusal is why a move cannot be made, in words for the player. It is "" for one that can.
type Refusal string

// The refusals that are no crash. A crash's is its Cause.
const (
	Backwards Refusal = "A snake cannot go backwards"
	Held      Refusal = "That way is blocked"
)

// Command is the one that makes a move.
func Command(heading components.Direction) []components.Command {
	return []components.Command{{Direction: heading}}
}

// Unsettled reports whether a move has a further step to play, with no key: the one in which the snake changes ends.
func Unsettled(w *components.World) bool { return !w.Round.Over() && kit.AboutToReverse(w) }

// move plays a move to its end. After a refusal the match is of no use until it has been restored.
func move(m *match.Match, heading components.Direction) Refusal {
	w, player := m.World, m.World.Players[0]
	if heading == player.Snake.Body.Entered.Opposite() {
		return Backwards
	}
	m.Step(Command(heading))
	if player.Snake != nil && !player.Snake.Body.Moved {
		return Held
	}
	if player.Snake != nil && Unsettled(w) {
		m.Step(nil)
	}
	switch {
	case player.Snake == nil:
		return Refusal(player.Life.Crash.Cause)
	case w.Round.Over() && !player.Score.Winner:
		return Refusal(w.Round.Reason)
	}
	return ""
}

// Referee tries moves on a copy of a round, so that the round itself never has to take one back.
type Referee struct{ copy *match.Match }

// NewReferee is for rounds of a setup.
func NewReferee(setup match.Setup) (Referee, error) {
	m, err := match.New(setup, nil)
	return Referee{m}, err
}

// Refusals is why each move, by heading, cannot be made in a world that is settled and not over.
func (r Referee) Refusals(w *components.World) (refusals [len(components.Directions)]Refusal) {
	now := w.Snapshot()
	for _, heading := range components.Directions {
		r.copy.World.Restore(now)
		refusals[heading] = move(r.copy, heading)
	}
	return refusals
}
