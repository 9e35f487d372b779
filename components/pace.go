package components

// MaxMoves is the most moves that a snake makes in one step.
const MaxMoves = 8

// Pace is on the head of a snake that does not move once a step. It holds until
// it is changed or detached. Set it in phase Input or Steer to act in that step.
type Pace struct {
	Moves int // from 0 to MaxMoves
}

// PaceType is the Pace component.
var PaceType = NewType[Pace]()
