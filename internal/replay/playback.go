package replay

import (
	"time"

	"snake/components"
	"snake/internal/match"
)

// Observer is told of each step that a playback shows. A renderer's view is one.
type Observer interface {
	Observe(w *components.World) // after each step that is shown
	Reset()                      // after a jump
}

// Death is a mark on a timeline.
type Death struct {
	Step  int
	Color components.Color
}

// timelineSlots bounds the marks: deaths within one slot share a mark.
const timelineSlots = 400

// fewSnakes is the most among which every death is marked.
const fewSnakes = 8

// Playback shows a replay in time, a frame at a call. It shows nothing until it
// has verified the whole replay, so one that diverges is never seen.
type Playback struct {
	Replay *Replay
	Speed  float64 // 1 is as it was played
	Paused bool

	Deaths []Death
	// Glide is how far the snakes are, from 0 to 1, from their last cells to their present ones.
	Glide float64
	// Clock is for animations. It slows down and stops with the playback.
	Clock time.Duration

	observer Observer
	shown    *Player
	verifier *Player // checks the replay, then is nil
	seeker   *Player // on its way to target, while shown stays in the picture
	target   int
	start    time.Duration // of the picture, on the round's clock
}

// Show opens a playback at step 0.
func (r *Replay) Show(observer Observer) (*Playback, error) {
	verifier, err := r.Play()
	if err != nil {
		return nil, err
	}
	shown, err := verifier.reopen()
	return &Playback{Replay: r, Speed: 1, Glide: 1, observer: observer, shown: shown, verifier: verifier}, err
}

// Match is the one to draw.
func (p *Playback) Match() *match.Match { return p.shown.Match }

// World is that of Match.
func (p *Playback) World() *components.World { return p.shown.Match.World }

// At is the step that is shown, or being sought.
func (p *Playback) At() int {
	if p.Seeking() {
		return p.target
	}
	return p.shown.At()
}

// Checking reports whether the replay is still being verified, and how much of it has been.
func (p *Playback) Checking() (share float64, checking bool) {
	if p.verifier == nil {
		return 1, false
	}
	return float64(p.verifier.At()) / float64(max(p.Replay.Steps, 1)), true
}

// Seeking reports whether the picture has yet to reach At.
func (p *Playback) Seeking() bool { return p.seeker != nil }

// Ended reports whether the last move has been shown in full.
func (p *Playback) Ended() bool { return !p.Seeking() && p.shown.Done() && p.Glide == 1 }

// Seek asks for a step. Advance gets there.
func (p *Playback) Seek(step int) {
	p.target = min(max(step, 0), p.Replay.Steps)
	switch {
	case p.target >= p.shown.At():
		p.seeker = p.shown
	case p.seeker == nil || p.seeker == p.shown:
		p.seeker, _ = p.shown.reopen() // it opened before
	}
}

// SeekTime asks for the step that was played at a time on the round's clock.
// It must come before the first Advance, since the check finds that step.
func (p *Playback) SeekTime(at time.Duration) { p.start = at }

// Advance moves on by some time, and works for about the budget at most. What
// is left of checking or seeking waits for the next call; playing just slows down.
func (p *Playback) Advance(passed, budget time.Duration) error {
	deadline := time.Now().Add(budget)
	if p.verifier != nil {
		if checked, err := p.verifier.runUntil(p.noteStep, budget); !checked {
			return err
		}
		p.verifier = nil
	}
	if p.Seeking() {
		there, err := p.seeker.Seek(p.target, time.Until(deadline))
		if there {
			p.shown, p.seeker, p.Glide = p.seeker, nil, 1
			p.observer.Reset()
		}
		return err
	}
	if p.Paused {
		return nil
	}
	p.Clock += time.Duration(float64(passed) * min(p.Speed, 1))
	return p.play(float64(passed)*p.Speed, deadline)
}

func (p *Playback) play(nanoseconds float64, deadline time.Time) error {
	w := p.World()
	into := p.Glide*float64(w.Beat.Interval) + nanoseconds
	for into > float64(w.Beat.Interval) && !p.shown.Done() {
		into -= float64(w.Beat.Interval)
		if err := p.shown.Step(); err != nil {
			return err
		}
		p.observer.Observe(w)
		if time.Now().After(deadline) {
			break
		}
	}
	p.Glide = min(into/float64(w.Beat.Interval), 1)
	return nil
}

// noteStep notes the deaths at the verifier's present step, and reports whether it is the last.
func (p *Playback) noteStep() bool {
	w := p.verifier.Match.World
	for death := range w.Happened(components.Died) {
		if !p.worthMarking(death.Snake.Player) {
			continue
		}
		if last := len(p.Deaths) - 1; last < 0 || w.Round.Step > p.Deaths[last].Step+p.Replay.Steps/timelineSlots {
			p.Deaths = append(p.Deaths, Death{w.Round.Step, *death.Snake.Player.Color})
		}
	}
	if p.start > 0 && w.Round.Elapsed >= p.start {
		p.start = 0
		p.Seek(w.Round.Step)
	}
	return p.verifier.Done()
}

// worthMarking leaves out what a crowd of bots do to each other, which would bury the people's crashes.
func (p *Playback) worthMarking(victim *components.Player) bool {
	setup, culprit := p.Replay.Setup, victim.Life.Crash.Culprit
	return len(p.verifier.Match.World.Players) <= fewSnakes || setup.Humans() == 0 || !victim.Control.Bot || culprit != nil && !culprit.Control.Bot
}
