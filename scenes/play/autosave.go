package play

import (
	"time"

	"snake/internal/lang"
)

// saveEvery keeps a power cut's cost under five seconds, even if the disk has
// yet to record that the last save replaced the one before it.
const saveEvery = 2 * time.Second

// autosave saves and scores a round in progress. Its fields are of the last save.
type autosave struct {
	at      time.Time
	step    int
	points  int  // of all the round's people
	stopped bool // the round has outgrown its replay
}

// saveIfDue costs the frame only a snapshot: the store writes it in the background.
// It is due at once when the player turns away, since a browser's tab closes with no further warning.
func (a *autosave) saveIfDue(r *Round, turnedAway bool) {
	step := r.World().Round.Step
	if a.stopped || step == a.step || r.App.Now.Sub(a.at) < saveEvery && !turnedAway {
		return
	}
	points := r.scores.total()
	if points != a.points {
		defer r.scores.enter() // after the round, which matters more to a tab that closes
	}
	*a = autosave{at: r.App.Now, step: step, points: points, stopped: r.Recorder.Full()}
	if a.stopped {
		r.App.Notify(lang.T("This round is too long to record any further, or to be continued"))
		r.saved.End(r.Recorder.Replay())
		return
	}
	r.saved.Save(r.Recorder.Replay())
}
