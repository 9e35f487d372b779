package controls

import "time"

const (
	repeatDelay    = 350 * time.Millisecond
	repeatInterval = 70 * time.Millisecond
)

// repeater auto-repeats the last thing pressed, as a keyboard does. It goes by
// the clock, because ticks come at the display's rate.
type repeater[T comparable] struct {
	last T
	due  time.Time // zero when nothing is held
}

func (r *repeater[T]) press(what T, now time.Time) {
	r.last, r.due = what, now.Add(repeatDelay)
}

// fires reports whether the last thing pressed repeats now.
func (r *repeater[T]) fires(stillHeld bool, now time.Time) bool {
	if !stillHeld {
		r.due = time.Time{}
	}
	if r.due.IsZero() || now.Before(r.due) {
		return false
	}
	r.due = r.due.Add(repeatInterval)
	if !r.due.After(now) { // after a stall, do not catch up
		r.due = now.Add(repeatInterval)
	}
	return true
}
