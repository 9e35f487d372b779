package campaign

import (
	"time"

	"snake/components"
	"snake/internal/match"
	"snake/systems/tiles"
)

// TimeForStars is the longest time that earns two stars, or three. The third also needs a round with no crash.
func (s Stage) TimeForStars(stars int) time.Duration {
	if stars == MaxStars {
		return s.Par
	}
	return (s.Par * 3 / 2).Round(time.Second)
}

// MovesForStars is the most moves that earn two stars on a puzzle, or three.
func (s Stage) MovesForStars(stars int) int {
	if stars == MaxStars {
		return s.ParMoves
	}
	return s.ParMoves + max(4, s.ParMoves/4)
}

// Rate is what a round of the stage has earned. It has no stars unless a person met the goal.
func (s Stage) Rate(round *match.Match) Record {
	w := round.World
	cleared, crashed := false, false
	for _, player := range w.People() {
		cleared, crashed = cleared || s.metBy(player, w.Round), crashed || player.Life.Deaths > 0
	}
	if !cleared {
		return Record{}
	}
	// Whole seconds, as the clock shows them.
	record := Record{Stars: MaxStars, Seconds: int(w.Round.Elapsed / time.Second), Crashed: crashed}
	if s.Puzzle {
		record = Record{Stars: MaxStars, Moves: tiles.Moves(w)}
	}
	for record.Stars > 1 && !s.earns(record) {
		record.Stars--
	}
	return record
}

// earns reports whether a record is good enough for its stars.
func (s Stage) earns(record Record) bool {
	if s.Puzzle {
		return record.Moves <= s.MovesForStars(record.Stars)
	}
	return record.Time() <= s.TimeForStars(record.Stars) && (record.Stars < MaxStars || !record.Crashed)
}

// metBy reports whether a player met the goal. A draw at the goal counts. Leading when all lives ran out does not.
func (s Stage) metBy(player *components.Player, round *components.Round) bool {
	sharesTheLead := round.Outcome == components.Draw && !player.Life.Out()
	switch {
	case s.Goal.ReachExit:
		return player.Score.Winner && round.Reason == tiles.ExitReached
	case s.Goal.EatEverything:
		return (player.Score.Winner || sharesTheLead) && round.Reason == tiles.AllEaten
	case s.Goal.Points > 0:
		return (player.Score.Winner || round.Outcome == components.Draw) && player.Score.Points >= s.Goal.Points
	}
	return player.Score.Winner
}
