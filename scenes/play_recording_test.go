package scenes

import (
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/scenes/ui"
	"snake/systems/modes"
)

// afterOnePoint is the result screen of a round of single that ate once and crashed at step 29.
func afterOnePoint(t *testing.T) *harness {
	h := inRound(t, match.Default(modes.Single))
	h.eatFirstRaspberry()
	h.untilResult()
	return h
}

func (h *harness) savedReplays() []archive.Entry {
	h.t.Helper()
	h.Store.Flush()
	entries, err := h.Replays.List()
	if err != nil {
		h.t.Fatal(err)
	}
	return entries
}

// untilShown waits for what is read away from the frame.
func (h *harness) untilShown(text string) {
	h.t.Helper()
	h.until(func() bool {
		time.Sleep(100 * time.Microsecond)
		return h.shows(text)
	})
}

func (h *harness) continueKept() *play {
	h.t.Helper()
	_, resume, ok := keptRound(h.App)
	if !ok {
		h.t.Fatal("there is no round to continue")
	}
	resume()
	h.untilShown("Paused")
	return h.playing()
}

func (h *harness) wantNothingToContinue() {
	h.t.Helper()
	if setup, _, ok := keptRound(h.App); ok {
		h.t.Errorf("a round of %s is offered", setup.Mode)
	}
}

func TestARoundIsRecordedUnderTheIDOfItsScore(t *testing.T) {
	h := afterOnePoint(t)
	h.wantFits()
	p := h.playing()
	entries := h.savedReplays()
	if len(entries) != 1 || entries[0].ID() != h.Store.Scores(p.key)[0].Round {
		t.Fatalf("replays %v, scores %v", entries, h.Store.Scores(p.key))
	}
	r, err := h.Replays.Read(entries[0])
	if err != nil || r.Hash != p.recorder.Match.Hash() {
		t.Fatalf("the file is another game: %v", err)
	}
	h.wantNothingToContinue()

	h.press(ebiten.KeyV)
	h.viewing()
	h.press(ebiten.KeyEscape, ebiten.KeyK)
	h.want("Game over", "Unstar")
	if !h.savedReplays()[0].Kept {
		t.Error("K did not keep it")
	}
}

func TestOneKeyShowsTheLastThreeSecondsSlowlyAndComesBack(t *testing.T) {
	h := afterOnePoint(t)
	crashed := h.playing().world().Round.Step
	h.press(ebiten.KeyC)
	if p := h.viewing(); p.Speed >= 1 || p.At() > crashed-3*8+1 || p.At() < crashed-3*8 {
		t.Errorf("at step %d of %d, at %v×", p.At(), crashed, p.Speed)
	}
	h.wait(5 * time.Second)
	h.viewing()
	h.wait(4 * time.Second)
	h.want("Game over")
}

func TestTheListShowsKeepsAndOpensReplays(t *testing.T) {
	h := newHarness(t)
	h.show(newReplays(h.App))
	h.untilShown("Every round that you play")
	h.wantFits()

	h = afterOnePoint(t)
	h.Store.Flush()
	broken := h.Store.Path("replays/broken.replay")
	if err := os.WriteFile(broken, []byte("?"), 0o644); err != nil || os.Chtimes(broken, time.Time{}, time.Unix(1e9, 0)) != nil {
		t.Fatal(err)
	}
	h.show(newReplays(h.App))
	h.untilShown("Single player")
	h.untilShown("Cannot be read")
	h.want("High score Single player", "0:03")
	h.wantFits()
	h.press(ebiten.KeyK, ebiten.KeyEnter)
	if h.viewing().Replay.Points[0] != 1 || !h.savedReplays()[0].Kept {
		t.Errorf("replays: %v", h.savedReplays())
	}
}

func withBots(mode modes.Mode) match.Setup {
	setup := match.Default(mode)
	setup.Seats = match.Seats(1, bot.Easy.ID, bot.Hard.ID)
	return setup
}

func TestEveryModeContinuesExactlyAndPausedAfterTheWindowCloses(t *testing.T) {
	for _, mode := range modes.All() {
		t.Run(mode.ID, func(t *testing.T) {
			h := inRound(t, match.Default(mode))
			h.press(keyRight, ebiten.KeyD)
			h.untilStep(2)
			left := h.playing().recorder.Match
			h.close()

			h = harnessIn(t, h.dir)
			p := h.continueKept()
			h.wait(time.Second)
			if p.recorder.Match.Hash() != left.Hash() || p.key != left.Setup.Key() {
				t.Errorf("left at step %d, continued at %d as %q", left.World.Round.Step, p.world().Round.Step, p.key)
			}
		})
	}
}

func TestBotsAndChanceGoOnAsIfTheRoundHadNeverStopped(t *testing.T) {
	straight := inRound(t, withBots(modes.Multi))
	straight.press(keyRight)
	straight.untilStep(90)
	want := straight.playing().recorder.Match.Hash()

	h := inRound(t, withBots(modes.Multi))
	h.press(keyRight)
	h.untilStep(40)
	h.close()
	h = harnessIn(t, h.dir)
	h.continueKept()
	h.press(ebiten.KeyEnter)
	h.untilStep(90)
	if got := h.playing().recorder.Match.Hash(); got != want {
		t.Errorf("hash %x, want %x", got, want)
	}
}

func TestAPowerCutLosesAtMostFiveSeconds(t *testing.T) {
	h := inRound(t, withBots(modes.Multi))
	h.press(keyRight)
	for range 5 {
		h.wait(1900 * time.Millisecond)
		if lost := h.playing().world().Round.Elapsed - h.afterPowerCut().continueKept().world().Round.Elapsed; lost > 2500*time.Millisecond {
			t.Errorf("%v were lost, and a power cut may cost two saves", lost)
		}
	}
}

func TestARoundIsScoredOnceHoweverOftenItIsContinued(t *testing.T) {
	h := inRound(t, match.Default(modes.Single))
	h.eatFirstRaspberry()
	for range 3 {
		h.Home()
		h.continueKept()
	}
	h.press(ebiten.KeyEnter)
	h.untilResult()
	h.want("New best!")
	if scores := h.Store.Scores(h.playing().key); len(scores) != 1 || len(h.savedReplays()) != 1 {
		t.Errorf("scores %v, replays %v", scores, h.savedReplays())
	}
	h.Home()
	h.wantNothingToContinue()
}

func TestRestartedAndUnstartedRoundsAreNotKept(t *testing.T) {
	h := inRound(t, match.Default(modes.Single))
	h.eatFirstRaspberry()
	h.press(ebiten.KeyEscape, ebiten.KeyR)
	h.want("Press a direction to start")
	h.Home()
	h.wantNothingToContinue()
	if len(h.savedReplays()) != 1 {
		t.Errorf("replays: %v", h.savedReplays())
	}
}

func TestAContinuedRoundKeepsItsKeysAndFreesAbsentGamepads(t *testing.T) {
	h := newHarness(t)
	h.show(roundScene(h.App, match.Default(modes.Multi), roundNotes{Devices: [][]controls.Device{{controls.IJKL}, {controls.Gamepad(3)}}}))
	h.press(ebiten.KeyK)
	h.untilStep(3)
	h.close()
	got := harnessIn(t, h.dir).continueKept().steering.devices()
	if !slices.Equal(got[0], []controls.Device{controls.IJKL}) || len(got[1]) > 0 {
		t.Errorf("devices: %v", got)
	}
}

func TestADamagedRoundIsToldOfAndNotOffered(t *testing.T) {
	h := inRound(t, match.Default(modes.Single))
	h.eatFirstRaspberry()
	h.close()
	if err := os.Truncate(h.Replays.Path(h.savedReplays()[0]), 50); err != nil {
		t.Fatal(err)
	}
	h = harnessIn(t, h.dir)
	h.wantNothingToContinue()
	h.send(controls.Input{})
	h.want("This replay is damaged")
}

func TestALongRoundContinuesOverSeveralFramesAndCanWait(t *testing.T) {
	h := newHarness(t)
	long := unsteered(t, 150_000)
	h.Replays.Begin(h.Now, long.Setup, roundNotes{}.encode()).Leave(long)
	_, resume, _ := keptRound(h.App)
	resume()
	if _, waiting := h.top().(*catchUp); !waiting {
		t.Skip("this machine ran the whole round within one frame")
	}
	h.Pop()
	if got := h.continueKept().world().Round.Step; got != long.Steps {
		t.Errorf("continued at step %d", got)
	}
}

func TestRewindGoesBackThreeSecondsAsPractice(t *testing.T) {
	h := afterOnePoint(t)
	first := h.playing()
	h.press(ebiten.KeyB)
	p := h.playing()
	if got, want := p.world().Round.Step, first.world().Round.Step-3*8; got != want || p.phase != counting {
		t.Fatalf("at step %d in phase %d, want step %d and a countdown", got, p.phase, want)
	}
	h.want("Practice")
	h.untilStep(10)
	h.press(keyDown)
	h.untilStep(21)
	h.Home()
	h.continueKept()
	h.press(ebiten.KeyEnter)
	h.untilResult()
	h.want("Practice is not scored")
	h.wantFits()

	scores := h.Store.Scores(p.key)
	practice, err := h.Replays.Read(h.savedReplays()[0])
	if len(scores) != 1 || scores[0].Round != first.saved.ID || err != nil || !practice.Practice || practice.Points[0] != 1 {
		t.Errorf("scores %v; replay %+v, %v", scores, practice, err)
	}
}

func TestARaceHasTheSameRaspberriesAndSaysWhoLeads(t *testing.T) {
	h := afterOnePoint(t)
	second := h.playing().world().Raspberries[0].Position()
	h.press(ebiten.KeyR)
	h.want("Race your best")
	h.wantFits()
	h.press(raceKey)
	h.want("Tied with your best")
	h.wantFits()

	h.press(keyDown) // the other way round, and two steps longer
	h.untilStep(11)
	h.press(keyRight)
	h.untilStep(15)
	h.Home()
	p := h.continueKept()
	h.press(ebiten.KeyEnter)
	h.untilStep(21)
	h.want("1 behind")
	if ghost := p.frame().Ghost; ghost == nil || ghost.Snakes[0].Head.Position() != (components.Position{X: 15, Y: 16}) {
		t.Errorf("the ghost is not where the best round was")
	}
	h.press(keyUp)
	h.untilStep(23)
	h.want("Tied with your best")
	if got := p.world().Raspberries[0].Position(); got != second {
		t.Errorf("the second raspberry is on %v, and was on %v", got, second)
	}
}

func TestARecordedRoundIsHandedOverWhenLeftAndWhenItEnds(t *testing.T) {
	h := newHarness(t)
	var outcomes []components.Outcome
	scene, err := OpenRound(h.App, match.Default(modes.Single), Launch{OnStop: func(r *replay.Replay) { outcomes = append(outcomes, r.Outcome) }})
	if err != nil {
		t.Fatal(err)
	}
	h.show(scene)
	h.eatFirstRaspberry()
	h.Home()
	h.continueKept()
	h.press(ebiten.KeyEnter)
	h.untilResult()
	h.press(ebiten.KeyR, keyRight)
	h.close()
	if want := []components.Outcome{components.Unfinished, components.Lost}; !slices.Equal(outcomes, want) {
		t.Errorf("got %v, want %v", outcomes, want)
	}
}

func TestTheMouseKeepsAndContinuesAReplayInItsOwnRow(t *testing.T) {
	h := inRound(t, match.Default(modes.Single))
	h.eatFirstRaspberry()
	h.Home()
	h.show(newReplays(h.App))
	h.untilShown("Single player")
	labels := h.frame.Labels()
	row := labels[slices.IndexFunc(labels, func(l ui.Label) bool { return l.Text == "Single player" })].Area
	h.input(controls.Click(image.Pt(40, row.Min.Y)))
	if h.want("Unstar"); !h.savedReplays()[0].Kept {
		t.Error("the star did not keep it")
	}
	h.click("Unfinished")
	h.untilShown("Paused")
}
