package components

import "time"

// Round is the state of the game as a whole.
type Round struct {
	Step      int           // 0 until the first move
	Move      int           // within the step, from 1; above 1 only for a snake with a Pace
	Elapsed   time.Duration // the sum of the steps' intervals
	Outcome   Outcome
	Reason    Reason
	Eaten     int           // raspberries, by all players together
	Target    int           // the points that win the round, or 0
	TimeLimit time.Duration // the Elapsed at which the round ends, or 0
	Survival  bool          // lasting longer ranks above points
	Gauges    Gauges
}

// RoundType is the Round singleton.
var RoundType = NewType[Round]()

// Outcome is how a round ended.
type Outcome string

// The outcomes.
const (
	Unfinished Outcome = "unfinished"
	Won        Outcome = "won" // there is a winner
	Lost       Outcome = "lost"
	Draw       Outcome = "draw"
)

// Reason says why a round ended, in words for the player. A twist may bring its own.
type Reason string

// The reasons that the core knows.
const (
	BoardFull    Reason = "The board is full"
	NoLivesLeft  Reason = "No lives left"
	LastStanding Reason = "Last snake standing"
	TimeUp       Reason = "Time is up"
)

// Over reports whether the round has ended.
func (r *Round) Over() bool { return r.Outcome != Unfinished }

// TimeLeft is what remains of the TimeLimit.
func (r *Round) TimeLeft() time.Duration {
	// Intervals are rounded down, so their sum falls a little short of whole seconds.
	return max(0, r.TimeLimit-r.Elapsed).Truncate(time.Millisecond)
}
