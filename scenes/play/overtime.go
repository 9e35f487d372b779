package play

import (
	"time"

	"snake/systems"
)

// skipBudget is how much of a frame goes to the steps of a round that is skipped.
const skipBudget = 3 * time.Millisecond

// overtime hurries a round along once its people are out.
type overtime struct {
	watched time.Duration // since then
	skipped bool
}

// hurrying reports whether the last person's crash has had time to be seen.
func (o *overtime) hurrying() bool { return o.watched >= ResultDelay }

// pace is how many times faster than usual the round goes.
func (o *overtime) pace() time.Duration {
	switch {
	case !o.hurrying():
		return 1
	case o.watched < 3*time.Second:
		return 4
	}
	return 8
}

// advance is Round.advance, at the pace that is due.
func (o *overtime) advance(r *Round, frame time.Duration) {
	if _, out := systems.PeopleOut(r.World()); out {
		o.watched += frame
	}
	if o.skipped {
		r.skip(skipBudget)
		return
	}
	r.advance(min(frame*o.pace(), max(frame, stall)))
}
