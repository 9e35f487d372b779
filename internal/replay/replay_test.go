package replay

import (
	"bytes"
	"cmp"
	"errors"
	"reflect"
	"testing"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// playOn has bots play up to a step, in the people's seats too.
func playOn(r *Recorder, step int) *Recorder {
	var names []string
	for _, seat := range r.Match.Setup.Seats {
		names = append(names, cmp.Or(seat.Bot, bot.Normal.ID))
	}
	group := must(bot.NewGroup(names, r.Match.Setup.Seed))
	var commands []components.Command
	for !r.Match.Over() && r.Match.World.Round.Step < step {
		commands = group.Commands(r.Match.World, commands[:0])
		r.Step(commands)
	}
	return r
}

func record(setup match.Setup, steps int) *Recorder { return playOn(must(Record(setup)), steps) }

// fourSnakes never ends, and has deaths, returns and three topics of chance.
func fourSnakes() match.Setup {
	setup := match.Default(modes.Multi).With(twists.Flavours)
	setup.Board, setup.Seed = components.Size{Width: 24, Height: 18}, 7
	setup.Seats = match.Seats(1, bot.Easy.ID, bot.Normal.ID, bot.Normal.ID)
	return setup
}

func reread(r *Replay) (*Replay, error) { return Read(bytes.NewReader(r.Bytes())) }

func seek(t testing.TB, p *Player, step int) *Player {
	t.Helper()
	if there, err := p.Seek(step, time.Hour); !there || err != nil {
		t.Fatalf("Seek(%d) = %v, %v", step, there, err)
	}
	return p
}

func TestEveryModeAndTwistReplaysToItsResult(t *testing.T) {
	for name, setup := range catalogue() {
		t.Run(name, func(t *testing.T) {
			setup.Seed = 99
			recorder := record(setup, 200)
			got, err := must(reread(recorder.Replay())).Check(nil)
			if want := recorder.Match.Result(); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, %v; want %+v", got, err, want)
			}
		})
	}
}

func TestAReplayHoldsItsLevel(t *testing.T) {
	setup := fourSnakes()
	setup.Level = &components.Terrain{Name: "Yard", Size: setup.Board, Wraps: true, Walls: []components.Position{{X: 3, Y: 3}}}
	r := must(reread(record(setup, 100).Replay()))
	if _, err := r.Check(nil); err != nil || !reflect.DeepEqual(r.Setup.Level, setup.Level) {
		t.Errorf("level %+v, error %v", r.Setup.Level, err)
	}
}

func TestAReplayNeedsNoDice(t *testing.T) {
	r := record(fourSnakes(), 500).Replay()
	r.Setup.Seed++ // as if every placement had been retuned
	if _, err := r.Check(nil); err != nil {
		t.Error(err)
	}
}

func TestASnapshotStaysAsItWasWhileTheRoundGoesOn(t *testing.T) {
	recorder := record(fourSnakes(), 100)
	early := recorder.Replay()
	playOn(recorder, 400)
	if result, err := early.Check(nil); err != nil || result.Steps != 100 {
		t.Errorf("%d steps, error %v", result.Steps, err)
	}
}

func TestSeekingFindsTheSameGameFromEitherSide(t *testing.T) {
	p := must(record(fourSnakes(), 500).Replay().Play())
	for _, step := range []int{300, 1, 500, 0, 299, 300} {
		if got, want := seek(t, p, step).Match.Hash(), record(fourSnakes(), step).Match.Hash(); got != want {
			t.Errorf("step %d: hash %x, want %x", step, got, want)
		}
	}
}

func TestSeekingStopsWhenItsBudgetIsSpent(t *testing.T) {
	p := must(record(fourSnakes(), 500).Replay().Play())
	calls := 1
	for !must(p.Seek(1<<30, 0)) {
		calls++
	}
	if calls < 10 || p.At() != 500 {
		t.Errorf("at step %d after %d calls", p.At(), calls)
	}
}

func TestARoundTakenOverGoesOnAsIfNeverStopped(t *testing.T) {
	whole := record(fourSnakes(), 600).Replay()
	before := whole.Bytes()
	for _, step := range []int{0, 64, 250, 600} {
		resumed := playOn(seek(t, must(must(reread(whole)).Play()), step).TakeOver(), 600)
		if !bytes.Equal(resumed.Replay().Bytes(), before) {
			t.Errorf("taken over at step %d, it became another game", step)
		}
	}
}

func TestTakingOverLeavesTheReplayAlone(t *testing.T) {
	whole := record(fourSnakes(), 300).Replay()
	branch := seek(t, must(whole.Play()), 100).TakeOver()
	for range 100 {
		branch.Step(nil)
	}
	for _, r := range []*Replay{whole, branch.Replay()} {
		if _, err := r.Check(nil); err != nil {
			t.Error(err)
		}
	}
}

func TestAnotherGameIsNoticedWithinOneChecksum(t *testing.T) {
	r := record(fourSnakes(), 1000).Replay()
	r.Setup = r.Setup.With(twists.Speedup)
	r.Setup.Speed++
	p := must(r.Play())
	if _, err := p.Seek(1000, time.Hour); !errors.Is(err, ErrDiverged) || p.At() > checkEvery {
		t.Errorf("at step %d: %v", p.At(), err)
	}
}

func TestFalseClaimsAreNoticed(t *testing.T) {
	for name, forge := range map[string]func(*Replay){
		"points":       func(r *Replay) { r.Points[0] += 1000 },
		"outcome":      func(r *Replay) { r.Outcome = components.Won },
		"time":         func(r *Replay) { r.Elapsed /= 2 },
		"hash":         func(r *Replay) { r.Hash++ },
		"fewer steps":  func(r *Replay) { r.Steps-- },
		"more steps":   func(r *Replay) { r.Steps++ },
		"no decisions": func(r *Replay) { r.tracks.chance = nil },
		"a spare one":  func(r *Replay) { r.tracks.answers("spare").putAnswer(1) },
		"an empty seat": func(r *Replay) {
			r.tracks.commands = append(track{1, 4 * byte(headings)}, r.tracks.commands...)
		},
	} {
		r := record(fourSnakes(), 100).Replay()
		forge(r)
		if _, err := r.Check(nil); !errors.Is(err, ErrDiverged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestARoundThatOutgrowsTheLimitsGoesOnAndItsReplayEnds(t *testing.T) {
	recorder := record(fourSnakes(), 10)
	*recorder.tracks.answers("ballast") = make(track, trackBudget)
	playOn(recorder, 50)
	r, err := reread(recorder.Replay())
	if err != nil || !recorder.Full() || r.Steps != 10 || recorder.Match.Hash() != record(fourSnakes(), 50).Match.Hash() {
		t.Errorf("full %v, error %v", recorder.Full(), err)
	}
}

// circling is a lone snake that runs round a square, with a turn every fourth step.
func circling() (*Recorder, func()) {
	recorder := must(Record(match.Default(modes.Single)))
	turn := []components.Command{{Direction: components.Right}}
	return recorder, func() {
		if recorder.Match.World.Round.Step%4 != 3 {
			recorder.Step(nil)
			return
		}
		turn[0].Direction = turn[0].Direction.Clockwise()
		recorder.Step(turn)
	}
}

func TestRecordingAllocatesNextToNothing(t *testing.T) {
	recorder, step := circling()
	if allocations := testing.AllocsPerRun(10_000, step); allocations != 0 || recorder.Match.Over() {
		t.Errorf("%v allocations a step; over: %v", allocations, recorder.Match.Over())
	}
}

const tenMinutes = 10 * 60 * 8 // steps

func TestTenMinutesAloneTakeAFewKiB(t *testing.T) {
	setup := match.Default(modes.Multi)
	setup.Seats = match.Seats(1)
	r := record(setup, tenMinutes).Replay()
	if size := len(r.Bytes()); r.Steps != tenMinutes || size > 4<<10 {
		t.Errorf("%d steps take %d bytes", r.Steps, size)
	}
}

func BenchmarkRecordStep(b *testing.B) {
	_, step := circling()
	for steps := 0; b.Loop(); steps++ {
		if steps%(maxSteps/2) == 0 {
			_, step = circling()
		}
		step()
	}
}

func tenMinutesOfFour() *Replay {
	setup := match.Default(modes.Multi)
	setup.Seats = fourSnakes().Seats
	return record(setup, tenMinutes).Replay()
}

// BenchmarkSeek is the worst seek in a ten-minute game of four: from the start to the end.
func BenchmarkSeek(b *testing.B) {
	r := tenMinutesOfFour()
	for b.Loop() {
		seek(b, must(r.Play()), r.Steps)
	}
}

// BenchmarkReplay is what saving costs a frame.
func BenchmarkReplay(b *testing.B) {
	r := tenMinutesOfFour()
	recorder := seek(b, must(r.Play()), r.Steps).TakeOver()
	for b.Loop() {
		recorder.Replay()
	}
}

func BenchmarkBytes(b *testing.B) {
	r := tenMinutesOfFour()
	for b.Loop() {
		b.ReportMetric(float64(len(r.Bytes())), "bytes")
	}
}

func TestEveryCommandComesBackFromAFile(t *testing.T) {
	var all []components.Command
	for _, slot := range []int{3, 0, 0, 2, 1} {
		for turn := range components.NoTurn + 1 {
			for action := range components.Release + 1 {
				all = append(all, components.Command{Player: slot, Direction: turn, Action: action})
			}
		}
	}
	recorder := must(Record(fourSnakes()))
	recorder.Step(all)
	p := seek(t, must(must(reread(recorder.Replay())).Play()), 1)
	if !reflect.DeepEqual(p.commands, all) || !p.Match.World.Players[0].Control.Tapped {
		t.Errorf("got %v", p.commands)
	}
}

// BenchmarkSeekBack is the worst seek once a replay has been checked, as in the viewer.
func BenchmarkSeekBack(b *testing.B) {
	r := tenMinutesOfFour()
	p := seek(b, must(r.Play()), r.Steps)
	for b.Loop() {
		seek(b, must(p.reopen()), r.Steps/firstSpacing*firstSpacing)
	}
}
