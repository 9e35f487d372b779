package components

// Crash marks a snake that dies at the end of this step, unless a system
// clears it first. The zero Crash is none.
type Crash struct {
	Cause   Cause
	At      Position // where it happened; just off the board for HitEdge
	Culprit *Player  // whose snake was hit, if any
}

// CrashType is the Crash component.
var CrashType = NewType[Crash]()

// Cause says why a snake died, in words for the player. A twist may bring its own.
type Cause string

// The causes that the core knows.
const (
	HitEdge     Cause = "Hit the wall"
	HitObstacle Cause = "Hit an obstacle"
	HitSelf     Cause = "Bit its own body"
	HitBody     Cause = "Ran into a snake"
	HitHead     Cause = "Met a snake head on"      // both heads entered one cell
	Swapped     Cause = "Met a snake nose to nose" // the heads changed places
)
