package scenes

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/systems/modes"
	"snake/systems/twists"
)

// These tests are of what happens where two features of a round meet.

// afterPowerCut starts the game on what has reached the disk so far.
func (h *harness) afterPowerCut() *harness {
	h.t.Helper()
	h.Store.Flush()
	disk := filepath.Join(h.t.TempDir(), "home")
	if err := os.CopyFS(disk, os.DirFS(h.dir)); err != nil {
		h.t.Fatal(err)
	}
	return harnessIn(h.t, disk)
}

func TestAKilledRoundHasItsScoreThoughNobodyContinuesIt(t *testing.T) {
	setup := match.Default(modes.Single).With(twists.Wrap)
	h := inRound(t, setup)
	h.eatFirstRaspberry()
	h.wait(saveEvery)
	if scores := h.afterPowerCut().Store.Scores(setup.Key()); len(scores) != 1 || scores[0].Points != 1 {
		t.Errorf("scores: %v", scores)
	}
}

func TestPointsThatAreLostAgainPushNobodyOutOfTheTopTen(t *testing.T) {
	setup := match.Default(modes.Single).With(twists.Wrap)
	h := inRound(t, setup)
	for i := range store.ScoresKept {
		h.Store.AddScore(setup.Key(), store.Score{Round: string(rune('a' + i)), Points: 10 + i})
	}
	before := h.Store.Scores(setup.Key())
	h.press(keyRight)
	h.playing().world().Players[0].Score.Points = 50
	h.Home()
	h.Store.Flush()
	h.Store.AddScore(setup.Key(), store.Score{Round: h.Store.Scores(setup.Key())[0].Round, Points: 1})
	if after := h.afterPowerCut().Store.Scores(setup.Key()); !slices.EqualFunc(before, after, func(a, b store.Score) bool { return a.Round == b.Round }) {
		t.Errorf("the table is now %v", after)
	}
}

func TestRestartFollowsWhatWasChangedInThePause(t *testing.T) {
	h := newHarness(t)
	h.ChangeSettings(func(s *store.Settings) { s.Name = "Ada" })
	h.press(ebiten.KeyDigit1)
	first := h.playing()
	h.eatFirstRaspberry()
	h.press(ebiten.KeyEscape, ebiten.KeyO)
	h.ChangeSettings(func(s *store.Settings) {
		s.Name, s.Color = "Bea", 3
		s.SetSpeed("single", 12)
	})
	h.press(ebiten.KeyEscape, ebiten.KeyR)
	if name := h.Store.Scores(first.key)[0].Name; name != "Bea" {
		t.Errorf("the score is %s's", name)
	}
	if setup := h.playing().setup(); setup.Seats[0] != (match.Seat{Name: "Bea", Color: 2}) || setup.Speed != 12 {
		t.Errorf("seat %+v at speed %d", setup.Seats[0], setup.Speed)
	}
}

func TestANewColourOutlastsARewindAndReachesARace(t *testing.T) {
	h := afterOnePoint(t)
	h.ChangeSettings(func(s *store.Settings) { s.Color = 3 })
	h.press(ebiten.KeyB)
	h.untilResult()
	h.Store.Flush()
	h.press(raceKey)
	if p := h.playing(); p.ghost == nil || p.setup().Seats[0].Color != 2 {
		t.Errorf("seats %+v at: %s", p.setup().Seats, h.screen())
	}
}

func TestRestartKeepsASpeedThatWasNotTheSettings(t *testing.T) {
	setup := match.Default(modes.Single)
	setup.Speed = 30
	h := inRound(t, setup)
	h.press(ebiten.KeyEscape, ebiten.KeyO, ebiten.KeyEscape, ebiten.KeyR)
	if again := h.playing().setup(); again.Key() != setup.Key() || again.Seed == setup.Seed {
		t.Errorf("%s with seed %d", again.Key(), again.Seed)
	}
}

func TestAChosenSpeedChangesNoStage(t *testing.T) {
	h := inRound(t, campaign.Stages()[0].Setup(1))
	h.press(ebiten.KeyEscape, ebiten.KeyO)
	h.ChangeSettings(func(s *store.Settings) { s.SetSpeed("single", 20) })
	h.press(ebiten.KeyEscape, ebiten.KeyR)
	if h.winStage(0); h.stars(1) == 0 {
		t.Errorf("%s earned nothing", h.playing().key)
	}
}

func TestATrialIsNeverKeptToBeContinued(t *testing.T) {
	h, _ := inEditor(t)
	h.press(ebiten.KeyT, keyRight)
	h.wait(saveEvery + time.Second/10)
	h.want("Practice")
	h.afterPowerCut().wantNothingToContinue()
	h.close()
	harnessIn(t, h.dir).wantNothingToContinue()
}

func TestLeadingAStageThatIsNotClearedIsNoWin(t *testing.T) {
	h := newHarness(t)
	h.show(usualRound(h.App, h.reach(25)))
	h.press(keyDown)
	h.playing().world().Players[0].Score.Points = 1
	h.press(ebiten.KeyEscape, ebiten.KeyE)
	h.want("Game over")
}

func TestAKeyThatSteersIsNoShortcutInThePause(t *testing.T) {
	h := inRound(t, match.Default(modes.Multi))
	h.Keys.Bind(controls.WASD, components.Up, ebiten.KeyE)
	h.press(keyDown, ebiten.KeyEscape, ebiten.KeyE)
	h.want("Paused")
}

func TestTheTargetGaugeKeepsPaceWithTheScore(t *testing.T) {
	h := inRound(t, match.Default(modes.Single).With(twists.Target.With(5)))
	h.press(keyRight)
	h.untilStep(10)
	h.press(keyDown)
	h.untilStep(20)
	if points := h.playing().world().Players[0].Score.Points; points != 1 {
		t.Fatalf("%d points", points)
	}
	h.want("0/5")
	h.untilStep(21)
	h.want("1/5")
}

func TestTheLobbyNamesKeysThatWereChangedInThePause(t *testing.T) {
	h := newHarness(t)
	h.show(newLobby(h.App, match.Default(modes.Multi)))
	h.show(newOptions(h.App))
	h.Keys.Bind(controls.WASD, components.Up, ebiten.KeyE)
	h.press(ebiten.KeyEscape)
	h.want("E A S D")
}

func TestASeedThatWasGivenOutlastsRestartRaceAndContinue(t *testing.T) {
	h, setup := newHarness(t), match.Default(modes.Single).Reseeded(777)
	scene, err := OpenRound(h.App, setup, Launch{KeepSeed: true})
	if err != nil {
		t.Fatal(err)
	}
	h.show(scene)
	h.eatFirstRaspberry()
	h.close()
	h = harnessIn(t, h.dir)
	h.continueKept()
	h.press(ebiten.KeyR, raceKey, keyUp)
	h.untilResult()
	h.click("Stop racing")
	if seed := h.playing().setup().Seed; seed != setup.Seed {
		t.Errorf("the seed is %d", seed)
	}
}

func TestRecordingPassesOverARoundThatNeverBegan(t *testing.T) {
	h, steps := afterOnePoint(t), 0
	scene, err := OpenRound(h.App, match.Default(modes.Single), Launch{OnStop: func(r *replay.Replay) { steps = r.Steps }})
	if err != nil {
		t.Fatal(err)
	}
	h.show(scene)
	h.press(raceKey, ebiten.KeyEscape, ebiten.KeyR, keyUp)
	if h.untilResult(); steps != h.playing().world().Round.Step {
		t.Errorf("%d steps were handed over", steps)
	}
}
