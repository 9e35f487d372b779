package components

import "time"

// Endless is a number of lives that never runs out.
const Endless = -1

// Life is a player's remaining lives, and the facts of its last death.
type Life struct {
	Left      int // lives, the present one included, or Endless
	Deaths    int
	Crash     Crash         // what ended the last life
	Wrecks    []Wreck       // its own snake, then any other, such as a reflection that it may have hit
	DiedAt    int           // the step of that death
	DiedAfter time.Duration // the round's Elapsed then
	ReturnAt  int           // the first step at which it may be back
	Spot      Position
	Culprits  []Culprit // the other players that it has died on, in the order of their first time
}

// Culprit is a player whose snake another has died on, and how often.
type Culprit struct {
	Player *Player
	Times  int
}

// LifeType is the Life component.
var LifeType = NewType[Life]()

// Out reports whether the player has no life left.
func (l *Life) Out() bool { return l.Left == 0 }

// Returning reports whether the player's next snake appears at the Spot: after a death, or as a newcomer to the round.
func (l *Life) Returning() bool { return l.ReturnAt > 0 && !l.Out() }

// Wreck is a dead snake as it lay before its last move. It is in nobody's way.
type Wreck struct {
	Cells   []Pose    // head first
	Heading Direction // of the last move
	Length  int
	Owed    int   // how much of that length it had yet to grow
	Crash   Crash // zero if it died with another snake of its player

	// A fast snake made moves before its last one in the same step. With these it is drawn sliding to its Cells.
	EarlierMoves   int
	VacatedEarlier []Pose // what its tail left in them, oldest first
}
