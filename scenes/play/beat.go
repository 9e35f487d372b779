package play

import "time"

const (
	// slowestDisplay is the longest frame that may hold more than one step.
	slowestDisplay = 35 * time.Millisecond
	// stall is a frame so long that the player has lost sight of the game.
	stall = 200 * time.Millisecond
)

// beat turns the display's frames into steps, at one pace on any display.
type beat struct {
	passed time.Duration // since the last step
	late   bool          // the step that is due has been put off
}

// add counts a frame. A stall is not made up for, so that no step is played unseen.
func (b *beat) add(frame, interval time.Duration) {
	if frame > stall {
		frame = interval / 4
	}
	b.passed += min(frame, max(interval, slowestDisplay))
}

// overdue is how long the next step has been due; below 0 it is still to come.
func (b *beat) overdue(interval time.Duration) time.Duration { return b.passed - interval }

// take starts the next beat. After a step that was put off, the next beat has its full length.
func (b *beat) take(interval time.Duration) {
	if b.passed -= interval; b.late {
		*b = beat{}
	}
}

// progress runs from 0 to 1 across the beat.
func (b *beat) progress(interval time.Duration) float64 {
	return min(1, float64(b.passed)/float64(interval))
}
