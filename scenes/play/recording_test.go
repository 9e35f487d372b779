package play_test

import (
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
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

func TestARoundIsRecordedUnderTheIDOfItsScore(t *testing.T) {
	h := scenetest.AfterOnePoint(t)
	h.WantFits()
	p := h.Playing()
	entries := h.SavedReplays()
	if len(entries) != 1 || entries[0].ID() != h.Store.Scores(p.Setup().Key())[0].Round {
		t.Fatalf("replays %v, scores %v", entries, h.Store.Scores(p.Setup().Key()))
	}
	r, err := h.Replays.Read(entries[0])
	if err != nil || r.Hash != p.Recorder.Match.Hash() {
		t.Fatalf("the file is another game: %v", err)
	}
	h.WantNothingToContinue()

	h.Press(ebiten.KeyV)
	h.Viewing()
	h.Press(ebiten.KeyEscape, ebiten.KeyK)
	h.Want("Game over", "Unstar")
	if !h.SavedReplays()[0].Kept {
		t.Error("K did not keep it")
	}
}

func TestOneKeyShowsTheLastThreeSecondsSlowlyAndComesBack(t *testing.T) {
	h := scenetest.AfterOnePoint(t)
	crashed := h.Playing().World().Round.Step
	h.Press(ebiten.KeyC)
	if p := h.Viewing(); p.Speed >= 1 || p.At() > crashed-3*8+1 || p.At() < crashed-3*8 {
		t.Errorf("at step %d of %d, at %v×", p.At(), crashed, p.Speed)
	}
	h.Wait(5 * time.Second)
	h.Viewing()
	h.Wait(4 * time.Second)
	h.Want("Game over")
}

func withBots(mode modes.Mode) match.Setup {
	setup := match.Default(mode)
	setup.Seats = match.Seats(1, bot.Easy.ID, bot.Hard.ID)
	return setup
}

func TestEveryModeContinuesExactlyAndPausedAfterTheWindowCloses(t *testing.T) {
	for _, mode := range modes.All() {
		t.Run(mode.ID, func(t *testing.T) {
			h := scenetest.InRound(t, match.Default(mode))
			h.Press(ebiten.KeyArrowRight, ebiten.KeyD)
			h.UntilStep(2)
			left := h.Playing().Recorder.Match
			h = h.Relaunch()
			p := h.ContinueUnfinished()
			h.Wait(time.Second)
			if p.Recorder.Match.Hash() != left.Hash() || p.Setup().Key() != left.Setup.Key() {
				t.Errorf("left at step %d, continued at %d as %q", left.World.Round.Step, p.World().Round.Step, p.Setup().Key())
			}
		})
	}
}

func TestBotsAndChanceGoOnAsIfTheRoundHadNeverStopped(t *testing.T) {
	straight := scenetest.InRound(t, withBots(modes.Multi))
	straight.Press(ebiten.KeyArrowRight)
	straight.UntilStep(90)
	want := straight.Playing().Recorder.Match.Hash()

	h := scenetest.InRound(t, withBots(modes.Multi))
	h.Press(ebiten.KeyArrowRight)
	h.UntilStep(40)
	h = h.Relaunch()
	h.ContinueUnfinished()
	h.Press(ebiten.KeyEnter)
	h.UntilStep(90)
	if got := h.Playing().Recorder.Match.Hash(); got != want {
		t.Errorf("hash %x, want %x", got, want)
	}
}

func TestAPowerCutLosesAtMostFiveSeconds(t *testing.T) {
	h := scenetest.InRound(t, withBots(modes.Multi))
	h.Press(ebiten.KeyArrowRight)
	for range 5 {
		h.Wait(1900 * time.Millisecond)
		if lost := h.Playing().World().Round.Elapsed - h.AfterPowerCut().ContinueUnfinished().World().Round.Elapsed; lost > 2500*time.Millisecond {
			t.Errorf("%v were lost, and a power cut may cost two saves", lost)
		}
	}
}

func TestARoundIsScoredOnceHoweverOftenItIsContinued(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single))
	h.EatFirstRaspberry()
	for range 3 {
		h.Home()
		h.ContinueUnfinished()
	}
	h.Press(ebiten.KeyEnter)
	h.UntilResult()
	h.Want("New best!")
	if scores := h.Store.Scores(h.Playing().Setup().Key()); len(scores) != 1 || len(h.SavedReplays()) != 1 {
		t.Errorf("scores %v, replays %v", scores, h.SavedReplays())
	}
	h.Home()
	h.WantNothingToContinue()
}

func TestRestartedAndUnstartedRoundsAreNotKept(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single))
	h.EatFirstRaspberry()
	h.Press(ebiten.KeyEscape, ebiten.KeyR)
	h.Want("Press a direction to start")
	h.Home()
	h.WantNothingToContinue()
	if len(h.SavedReplays()) != 1 {
		t.Errorf("replays: %v", h.SavedReplays())
	}
}

func TestAContinuedRoundKeepsItsKeysAndFreesAbsentGamepads(t *testing.T) {
	h := scenetest.New(t)
	h.Show(h.Rounds.NewScene(match.Default(modes.Multi), [][]controls.Device{{controls.IJKL}, {controls.Gamepad(3)}}))
	h.Press(ebiten.KeyK)
	h.UntilStep(3)
	got := h.Relaunch().ContinueUnfinished().People.Devices()
	if !slices.Equal(got[0], []controls.Device{controls.IJKL}) || len(got[1]) > 0 {
		t.Errorf("devices: %v", got)
	}
}

func TestADamagedRoundIsToldOfAndNotOffered(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single))
	h.EatFirstRaspberry()
	h.Close()
	if err := os.Truncate(h.Replays.Path(h.SavedReplays()[0]), 50); err != nil {
		t.Fatal(err)
	}
	h = scenetest.NewIn(t, h.Dir)
	h.WantNothingToContinue()
	h.Send(controls.Input{})
	h.Want("This replay is damaged")
}

func TestALongRoundContinuesOverSeveralFramesAndCanWait(t *testing.T) {
	h := scenetest.New(t)
	long := scenetest.UnsteeredReplay(t, 150_000)
	h.Replays.Begin(h.Now, long.Setup, []byte("{}")).Leave(long)
	_, resume, _ := h.Rounds.LastUnfinished()
	resume()
	if _, waiting := h.Top().(*play.CatchUp); !waiting {
		t.Skip("this machine ran the whole round within one frame")
	}
	h.Pop()
	if got := h.ContinueUnfinished().World().Round.Step; got != long.Steps {
		t.Errorf("continued at step %d", got)
	}
}

func TestRewindGoesBackThreeSecondsAsPractice(t *testing.T) {
	h := scenetest.AfterOnePoint(t)
	first := h.Playing()
	h.Press(ebiten.KeyB)
	p := h.Playing()
	if got, want := p.World().Round.Step, first.World().Round.Step-3*8; got != want || p.Phase() != play.Counting {
		t.Fatalf("at step %d in phase %d, want step %d and a countdown", got, p.Phase(), want)
	}
	h.Want("Practice")
	h.UntilStep(10)
	h.Press(ebiten.KeyArrowDown)
	h.UntilStep(21)
	h.Home()
	h.ContinueUnfinished()
	h.Press(ebiten.KeyEnter)
	h.UntilResult()
	h.Want("Practice is not scored")
	h.WantFits()

	scores := h.Store.Scores(p.Setup().Key())
	practice, err := h.Replays.Read(h.SavedReplays()[0])
	if len(scores) != 1 || scores[0].Round != first.ID() || err != nil || !practice.Practice || practice.Points[0] != 1 {
		t.Errorf("scores %v; replay %+v, %v", scores, practice, err)
	}
}

func TestARaceHasTheSameRaspberriesAndSaysWhoLeads(t *testing.T) {
	h := scenetest.AfterOnePoint(t)
	second := h.Playing().World().Raspberries[0].Position()
	h.Press(ebiten.KeyR)
	h.Want("Race your best")
	h.WantFits()
	h.Press(play.RaceKey)
	h.Want("Tied with your best")
	h.WantFits()

	h.Press(ebiten.KeyArrowDown) // the other way round, and two steps longer
	h.UntilStep(11)
	h.Press(ebiten.KeyArrowRight)
	h.UntilStep(15)
	h.Home()
	p := h.ContinueUnfinished()
	h.Press(ebiten.KeyEnter)
	h.UntilStep(21)
	h.Want("1 behind")
	if ghost := p.Frame().Ghost; ghost == nil || ghost.Snakes[0].Head.Position() != (components.Position{X: 15, Y: 16}) {
		t.Errorf("the ghost is not where the best round was")
	}
	h.Press(ebiten.KeyArrowUp)
	h.UntilStep(23)
	h.Want("Tied with your best")
	if got := p.World().Raspberries[0].Position(); got != second {
		t.Errorf("the second raspberry is on %v, and was on %v", got, second)
	}
}

func TestARecordedRoundIsHandedOverWhenLeftAndWhenItEnds(t *testing.T) {
	h := scenetest.New(t)
	var outcomes []components.Outcome
	h.OpenRound(match.Default(modes.Single), play.Flags{OnStop: func(r *replay.Replay) { outcomes = append(outcomes, r.Outcome) }})
	h.EatFirstRaspberry()
	h.Home()
	h.ContinueUnfinished()
	h.Press(ebiten.KeyEnter)
	h.UntilResult()
	h.Press(ebiten.KeyR, ebiten.KeyArrowRight)
	h.Close()
	if want := []components.Outcome{components.Unfinished, components.Lost}; !slices.Equal(outcomes, want) {
		t.Errorf("got %v, want %v", outcomes, want)
	}
}
