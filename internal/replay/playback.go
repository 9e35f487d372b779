package replay

import (
	"time"

	"snake/components"
	"snake/internal/match"
)

// Audience is shown a playback. A renderer's view is one.
type Audience interface {
	Observe(w *components.World) // after each step that is shown
	Reset()                      // after a jump
}

// Death is a mark on a timeline.
type Death struct {
	Step  int
	Color components.Color
}

// timelineSpots bounds the marks: deaths closer than a spot share one.
const timelineSpots = 400

// Playback shows a replay in time, a frame at a call. It shows nothing until it
// has played the whole replay once, so a false one is never seen.
type Playback struct {
	Replay *Replay
	Speed  float64 // 1 is as it was played
	Paused bool

	Deaths []Death
	// Glide is how far the snakes are, from 0 to 1, from their last cells to their present ones.
	Glide float64
	// Clock is for animations. It slows down and stops with the playback.
	Clock time.Duration

	audience Audience
	shown    *Player
	scout    *Player // checks the replay, then is nil
	seeker   *Player // on its way to target, while shown stays in the picture
	target   int
	start    time.Duration // of the picture, on the round's clock
}

// Show opens a playback at step 0.
func (r *Replay) Show(audience Audience) (*Playback, error) {
	scout, err := r.Play()
	if err != nil {
		return nil, err
	}
	shown, err := scout.another()
	return &Playback{Replay: r, Speed: 1, Glide: 1, audience: audience, shown: shown, scout: scout}, err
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
	if p.scout == nil {
		return 1, false
	}
	return float64(p.scout.At()) / float64(max(p.Replay.Steps, 1)), true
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
		p.seeker, _ = p.shown.another() // it opened before
	}
}

// SeekTime asks for the step that was played at a time on the round's clock.
// It must come before the first Advance, since the check finds that step.
func (p *Playback) SeekTime(at time.Duration) { p.start = at }

// Advance moves on by some time, and works for about the budget at most. What
// is left of checking or seeking waits for the next call; playing just slows down.
func (p *Playback) Advance(passed, budget time.Duration) error {
	deadline := time.Now().Add(budget)
	if p.scout != nil {
		if checked, err := p.scout.runUntil(p.survey, budget); !checked {
			return err
		}
		p.scout = nil
	}
	if p.Seeking() {
		there, err := p.seeker.Seek(p.target, time.Until(deadline))
		if there {
			p.shown, p.seeker, p.Glide = p.seeker, nil, 1
			p.audience.Reset()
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
		p.audience.Observe(w)
		if time.Now().After(deadline) {
			break
		}
	}
	p.Glide = min(into/float64(w.Beat.Interval), 1)
	return nil
}

// survey notes what the scout sees at a step, and reports whether it is the last.
func (p *Playback) survey() bool {
	w := p.scout.Match.World
	for death := range w.Happened(components.Died) {
		if last := len(p.Deaths) - 1; last < 0 || w.Round.Step > p.Deaths[last].Step+p.Replay.Steps/timelineSpots {
			p.Deaths = append(p.Deaths, Death{w.Round.Step, *death.Snake.Player.Color})
		}
	}
	if p.start > 0 && w.Round.Elapsed >= p.start {
		p.start = 0
		p.Seek(w.Round.Step)
	}
	return p.scout.Done()
}
