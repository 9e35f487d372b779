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

// The usual refusals. Any other is the Cause of a crash, or the Reason of a loss.
const (
	Backwards Refusal = "A snake cannot go backwards"
	Blocked   Refusal = "That way is blocked"
	OwnBody   Refusal = "Your own body is in the way"
)

// Unsettled reports whether a move has a further step to play, with no key: the one in which the snake changes ends.
func Unsettled(w *components.World) bool { return !w.Round.Over() && kit.AboutToReverse(w) }

// move plays a move to its end. After a refusal the match is of no use until it has been restored.
func move(m *match.Match, heading components.Direction) Refusal {
	w, player := m.World, m.World.Players[0]
	if heading == player.Snake.Body.Entered.Opposite() {
		return Backwards
	}
	m.Step([]components.Command{{Direction: heading}})
	if player.Snake != nil && !player.Snake.Body.Moved {
		return Blocked
	}
	if player.Snake != nil && Unsettled(w) {
		m.Step(nil)
	}
	switch {
	case player.Snake == nil:
		return refusalOf(player.Life.Crash.Cause)
	case w.Round.Over() && !player.Score.Winner:
		return Refusal(w.Round.Reason)
	}
	return ""
}

func refusalOf(cause components.Cause) Refusal {
	switch cause {
	case components.HitEdge, components.HitObstacle:
		return Blocked
	case components.HitSelf:
		return OwnBody
	}
	return Refusal(cause)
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
