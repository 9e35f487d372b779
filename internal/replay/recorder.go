package replay

import (
	"time"

	"snake/components"
	"snake/internal/match"
)

// trackBudget leaves room in maxBytes for the header and for one more step.
const trackBudget = maxBytes - maxHeaderBytes - 1<<20

// Recorder is a match that notes all that happens in it. Step it, and not its Match.
type Recorder struct {
	Match *match.Match
	// Played and Practice go into the replay's header.
	Played   time.Time
	Practice bool

	tracks   tracks
	override components.Tape // decides in place of the dice, if not nil
	full     *Replay         // the round up to a limit, once it has reached one
}

// Record opens a round.
func Record(setup match.Setup) (*Recorder, error) {
	r := &Recorder{}
	m, err := match.New(setup, r)
	if err != nil {
		return nil, err
	}
	r.Match = m
	return r, nil
}

// Step plays one beat and notes it. Once the round is over it does nothing.
func (r *Recorder) Step(commands []components.Command) {
	m := r.Match
	if !r.Full() && (m.World.Round.Step == maxSteps || r.tracks.size() > trackBudget) {
		r.full, m.World.Tape = r.Replay(), r.override
	}
	if m.Over() || r.Full() {
		m.Step(commands)
		return
	}
	r.tracks.commands.putCommands(commands, len(m.Setup.Seats))
	m.Step(commands)
	if m.World.Round.Step%checkEvery == 0 {
		r.tracks.checksums.putChecksum(m.Hash())
	}
}

// Decide notes what chance decides. It is for the match to call.
func (r *Recorder) Decide(topic components.Topic, options int, draw func() int) int {
	var answer int
	if r.override != nil {
		answer = r.override.Decide(topic, options, draw)
	} else {
		answer = draw()
	}
	r.tracks.answers(topic).putAnswer(answer)
	return answer
}

// Full reports whether the round has outgrown the limits. It goes on, but its replay ends there.
func (r *Recorder) Full() bool { return r.full != nil }

// Replay is the round so far. Its cost does not grow with the number of steps.
func (r *Recorder) Replay() *Replay {
	if r.Full() {
		return r.full
	}
	header := Header{Setup: Shareable(r.Match.Setup), Played: r.Played.UTC().Truncate(time.Second), Practice: r.Practice}
	return &Replay{Header: header.at(r.Match), tracks: r.tracks.snapshot()}
}

// GoBack puts the match, and all that has been noted, at a step of an earlier Replay of this round.
// The World stays the same one, and so do its players' views. The cost grows with the step.
func (r *Recorder) GoBack(earlier *Replay, step int) error {
	p, err := earlier.Play()
	for there := false; err == nil && !there; {
		there, err = p.Seek(step, time.Minute)
	}
	if err != nil {
		return err
	}
	r.Match.World.Restore(p.Match.World.Snapshot())
	r.tracks = p.TakeOver().tracks
	return nil
}
