package replay

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
)

type observer struct{ steps, resets int }

func (a *observer) Observe(*components.World) { a.steps++ }
func (a *observer) Reset()                    { a.resets++ }

func advance(t *testing.T, p *Playback, frames int, each time.Duration) {
	t.Helper()
	for range frames {
		if err := p.Advance(each, time.Hour); err != nil {
			t.Fatal(err)
		}
	}
}

func TestPlaybackFollowsItsSpeedAndNotTheDisplay(t *testing.T) {
	r := record(fourSnakes(), 1100).Replay()
	for _, speed := range []float64{0.25, 1, 64} {
		for _, hertz := range []int{30, 60, 144} {
			var seen observer
			p := must(r.Show(&seen))
			p.Speed = speed
			advance(t, p, 2*hertz, time.Second/time.Duration(hertz))
			if want := int(math.Round(2 * 8 * speed)); p.At() != want || seen.steps != want {
				t.Errorf("%vx at %d Hz: at step %d with %d seen, want %d", speed, hertz, p.At(), seen.steps, want)
			}
		}
	}
}

func TestPlaybackPausesAndEnds(t *testing.T) {
	p := must(record(fourSnakes(), 20).Replay().Show(&observer{}))
	p.Paused = true
	if advance(t, p, 10, time.Second); p.At() != 0 || p.Clock != 0 {
		t.Errorf("paused, it got to step %d and %v", p.At(), p.Clock)
	}
	p.Paused = false
	if advance(t, p, 10, time.Second); p.At() != 20 || !p.Ended() {
		t.Errorf("at step %d; ended: %v", p.At(), p.Ended())
	}
}

func TestALongSeekKeepsThePictureUntilItArrives(t *testing.T) {
	var seen observer
	p := must(record(fourSnakes(), 500).Replay().Show(&seen))
	p.Seek(400)
	advance(t, p, 1, 0)
	p.Seek(399)
	frames := 0
	for ; p.Seeking(); frames++ {
		if step := p.World().Round.Step; step != 400 || p.Advance(0, 0) != nil {
			t.Fatalf("step %d was shown on the way", step)
		}
	}
	if step := p.World().Round.Step; step != 399 || frames < 10 || seen != (observer{resets: 2}) {
		t.Errorf("at step %d after %d frames; %+v", step, frames, seen)
	}
}

func TestEachDeathIsMarked(t *testing.T) {
	recorder := must(Record(fourSnakes()))
	var want []int
	for w := recorder.Match.World; w.Round.Step < 300; {
		recorder.Step(nil)
		for range w.Happened(components.Died) {
			want = append(want, w.Round.Step)
			break
		}
	}
	p := must(recorder.Replay().Show(&observer{}))
	if advance(t, p, 1, 0); len(p.Deaths) != len(want) || len(want) < 10 || p.Deaths[5].Step != want[5] {
		t.Errorf("marked %v, want steps %v", p.Deaths, want)
	}
}

func TestNoStepOfAFalseReplayIsShown(t *testing.T) {
	r := record(fourSnakes(), 500).Replay()
	r.Hash++
	var seen observer
	p := must(r.Show(&seen))
	var err error
	for frame := 0; err == nil && frame < 1000; frame++ {
		err = p.Advance(time.Second, 0)
	}
	if _, checking := p.Checking(); !errors.Is(err, ErrDiverged) || seen.steps > 0 || !checking {
		t.Errorf("%d steps were shown; error %v", seen.steps, err)
	}
}

func TestASeekStartsFromACheckpointAndEndsInTheSameWorld(t *testing.T) {
	r := record(fourSnakes(), 5*firstSpacing).Replay()
	p := seek(t, must(r.Play()), r.Steps)
	for _, step := range []int{4*firstSpacing + 3, firstSpacing + 1, 3*firstSpacing + 5} {
		if there, err := p.Seek(step, 0); !there || err != nil { // no time for more than a few steps
			t.Fatalf("Seek(%d) = %v, %v", step, there, err)
		}
		if p.Match.World.Snapshot().Hash() != seek(t, must(r.Play()), step).Match.World.Snapshot().Hash() {
			t.Errorf("the world at step %d differs from one played from the start", step)
		}
	}
	if _, err := must(reread(playOn(p.TakeOver(), r.Steps).Replay())).Check(nil); err != nil {
		t.Errorf("a round taken over after a seek: %v", err)
	}
}

func TestCheckpointsThinOutWhenTheyGrowTooMany(t *testing.T) {
	w, c := components.NewWorld(components.Size{Width: 4, Height: 4}, time.Second, 0), checkpoints{spacing: 1}
	for w.Round.Step = 1; w.Round.Step <= 10*maxCheckpoints; w.Round.Step++ {
		c.takeIfDue(w, tracks{})
	}
	if nearest, _ := c.before(1000); len(c.list) > maxCheckpoints || nearest.step != 992 {
		t.Errorf("%d checkpoints, and the last before step 1000 is at %d", len(c.list), nearest.step)
	}
}

func TestInACrowdOnlyPeoplesCrashesAreMarked(t *testing.T) {
	setup := match.Default(modes.Multi)
	setup.Seats = match.Seats(1, slices.Repeat([]string{"easy"}, 20)...)
	recorder := must(Record(setup))
	w, all := recorder.Match.World, 0
	var want []int
	for range 200 { // nobody steers
		recorder.Step(nil)
		for death := range w.Happened(components.Died) {
			if all++; death.Snake.Player == w.Players[0] || death.Snake.Player.Life.Crash.Culprit == w.Players[0] {
				want = append(want, w.Round.Step)
			}
		}
	}
	p := must(recorder.Replay().Show(&observer{}))
	advance(t, p, 1, 0)
	want = slices.Compact(want)
	if len(want) == 0 || all < 3*len(want) || !slices.EqualFunc(p.Deaths, want, func(d Death, step int) bool { return d.Step == step }) {
		t.Errorf("of %d deaths it marked %v, want steps %v", all, p.Deaths, want)
	}
}
