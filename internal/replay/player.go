package replay

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"snake/components"
	"snake/internal/match"
)

// ErrDiverged is a replay whose game does not go as it says.
var ErrDiverged = errors.New("the replay does not match the game that it claims to hold")

// stepsPerClockCheck limits how often the clock is read, which costs as much as a small step.
const stepsPerClockCheck = 8

// Player plays a replay, and verifies it as it goes. It asks no bot and draws no dice.
type Player struct {
	// Match is only to be read. Seeking backwards may replace it.
	Match  *match.Match
	Replay *Replay

	rest        tracks // what is still to be played
	commands    []components.Command
	checkpoints *checkpoints
	err         error
}

// Play opens a replay at step 0.
func (r *Replay) Play() (*Player, error) { return r.play(&checkpoints{spacing: firstSpacing}) }

// reopen opens the same replay at step 0. The two players share their checkpoints.
func (p *Player) reopen() (*Player, error) { return p.Replay.play(p.checkpoints) }

func (r *Replay) play(shared *checkpoints) (*Player, error) {
	p := &Player{Replay: r, checkpoints: shared}
	if p.restart(); p.err != nil {
		return nil, p.err
	}
	return p, nil
}

// Check plays a replay to its end, and returns the result. Several times a
// second it tells report, unless that is nil, which step it has got to.
func (r *Replay) Check(report func(step int)) (match.Result, error) {
	p, err := r.Play()
	for err == nil && !p.Done() {
		if _, err = p.Seek(r.Steps, 100*time.Millisecond); report != nil {
			report(p.At())
		}
	}
	if err != nil {
		return match.Result{}, err
	}
	return p.Match.Result(), nil
}

// At is the number of steps played.
func (p *Player) At() int { return p.Match.World.Round.Step }

// Done reports whether the last step has been played.
func (p *Player) Done() bool { return p.At() >= p.Replay.Steps }

// Step plays the next step, if there is one. After an error the player is of no more use.
func (p *Player) Step() error {
	if p.err == nil && !p.Done() {
		p.step()
	}
	return p.err
}

// Seek heads for a step, for about as long as the budget allows, and reports
// whether it is there. Call it again to go on.
func (p *Player) Seek(step int, budget time.Duration) (bool, error) {
	step = min(max(step, 0), p.Replay.Steps)
	switch nearest, found := p.checkpoints.before(step); {
	case p.err != nil:
	case found && (step < p.At() || nearest.step > p.At()):
		p.Match.World.Restore(nearest.world)
		p.rest = nearest.rest.snapshot()
	case step < p.At():
		p.restart()
	}
	return p.runUntil(func() bool { return p.At() == step }, budget)
}

// runUntil steps until there returns true, and reports whether it did within the budget.
func (p *Player) runUntil(there func() bool, budget time.Duration) (bool, error) {
	began := time.Now()
	for steps := 0; p.err == nil; steps++ {
		if there() {
			return true, nil
		}
		if steps > 0 && steps%stepsPerClockCheck == 0 && time.Since(began) >= budget {
			break
		}
		p.step()
	}
	return false, p.err
}

// TakeOver ends the playback where it is: the dice decide again, and the
// recorder goes on from this step. The player is of no more use.
func (p *Player) TakeOver() *Recorder {
	r := &Recorder{Match: p.Match, Played: p.Replay.Played, Practice: p.Replay.Practice, tracks: p.Replay.tracks.before(p.rest)}
	p.Match.World.Tape = r
	return r
}

// Decide answers from the replay. It is for the match to call.
func (p *Player) Decide(topic components.Topic, options int, _ func() int) int {
	answer, ok := p.rest.answers(topic).takeAnswer(options)
	if !ok {
		panic(ErrDiverged) // a rule has no way to give up in mid-step
	}
	return answer
}

func (p *Player) restart() {
	defer p.recoverAsDiverged(0)
	p.rest = p.Replay.tracks.snapshot()
	m, err := match.New(p.Replay.Setup, p)
	if err != nil {
		p.err = err
		return
	}
	if p.Match = m; p.Done() && !p.endsAsClaimed() {
		p.diverge(0)
	}
}

func (p *Player) step() {
	m, step := p.Match, p.At()+1
	defer p.recoverAsDiverged(step)
	var ok bool
	if p.commands, ok = p.rest.commands.takeCommands(p.commands[:0], len(m.Setup.Seats)); !ok || m.Over() {
		p.diverge(step)
		return
	}
	m.Step(p.commands)
	if step%checkEvery == 0 && !p.rest.checksums.takeChecksum(m.Hash()) || p.Done() && !p.endsAsClaimed() {
		p.diverge(step)
		return
	}
	p.checkpoints.takeIfDue(m.World, p.rest)
}

func (p *Player) endsAsClaimed() bool {
	claimed, found := p.Replay.Header, Header{}.at(p.Match)
	return p.rest.size() == 0 && found.Hash == claimed.Hash && found.Outcome == claimed.Outcome &&
		found.Elapsed == claimed.Elapsed && slices.Equal(found.Points, claimed.Points)
}

// recoverAsDiverged turns a panic into an error: a forged decision can put the rules in
// a position that they would never make.
func (p *Player) recoverAsDiverged(step int) {
	if recover() != nil {
		p.diverge(step)
	}
}

func (p *Player) diverge(step int) { p.err = fmt.Errorf("%w, by step %d", ErrDiverged, step) }
