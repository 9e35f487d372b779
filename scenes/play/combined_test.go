package play_test

import (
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
	editorscene "snake/scenes/editor"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/twists"
)

// These tests are of what happens where two features of a round meet.

func TestAKilledRoundHasItsScoreThoughNobodyContinuesIt(t *testing.T) {
	setup := match.Default(modes.Single).With(twists.Wrap)
	h := scenetest.InRound(t, setup)
	h.EatFirstRaspberry()
	h.Wait(play.SaveEvery)
	if scores := h.AfterPowerCut().Store.Scores(setup.Key()); len(scores) != 1 || scores[0].Points != 1 {
		t.Errorf("scores: %v", scores)
	}
}

func TestPointsThatAreLostAgainPushNobodyOutOfTheTopTen(t *testing.T) {
	setup := match.Default(modes.Single).With(twists.Wrap)
	h := scenetest.InRound(t, setup)
	for i := range store.ScoresKept {
		h.Store.AddScore(setup.Key(), store.Score{Round: string(rune('a' + i)), Points: 10 + i})
	}
	before := h.Store.Scores(setup.Key())
	h.Press(ebiten.KeyArrowRight)
	h.Playing().World().Players[0].Score.Points = 50
	h.Home()
	h.Store.Flush()
	h.Store.AddScore(setup.Key(), store.Score{Round: h.Store.Scores(setup.Key())[0].Round, Points: 1})
	if after := h.AfterPowerCut().Store.Scores(setup.Key()); !slices.EqualFunc(before, after, func(a, b store.Score) bool { return a.Round == b.Round }) {
		t.Errorf("the table is now %v", after)
	}
}

func TestRestartFollowsWhatWasChangedInThePause(t *testing.T) {
	h := scenetest.New(t)
	h.ChangeSettings(func(s *store.Settings) { s.Name = "Ada" })
	h.Press(ebiten.KeyDigit1)
	first := h.Playing()
	h.EatFirstRaspberry()
	h.Press(ebiten.KeyEscape, ebiten.KeyO)
	h.ChangeSettings(func(s *store.Settings) {
		s.Name, s.Color = "Bea", 3
		s.SetSpeed("single", 12)
	})
	h.Press(ebiten.KeyEscape, ebiten.KeyR)
	if name := h.Store.Scores(first.Setup().Key())[0].Name; name != "Bea" {
		t.Errorf("the score is %s's", name)
	}
	if setup := h.Playing().Setup(); setup.Seats[0] != (match.Seat{Name: "Bea", Color: 2}) || setup.Speed != 12 {
		t.Errorf("seat %+v at speed %d", setup.Seats[0], setup.Speed)
	}
}

func TestANewColourOutlastsARewindAndReachesARace(t *testing.T) {
	h := scenetest.AfterOnePoint(t)
	h.ChangeSettings(func(s *store.Settings) { s.Color = 3 })
	h.Press(ebiten.KeyB)
	h.UntilResult()
	h.Store.Flush()
	h.Press(play.RaceKey)
	if p := h.Playing(); !p.IsRace() || p.Setup().Seats[0].Color != 2 {
		t.Errorf("seats %+v at: %s", p.Setup().Seats, h.Text())
	}
}

func TestRestartKeepsASpeedThatWasNotTheSettings(t *testing.T) {
	setup := match.Default(modes.Single)
	setup.Speed = 30
	h := scenetest.InRound(t, setup)
	h.Press(ebiten.KeyEscape, ebiten.KeyO, ebiten.KeyEscape, ebiten.KeyR)
	if again := h.Playing().Setup(); again.Key() != setup.Key() || again.Seed == setup.Seed {
		t.Errorf("%s with seed %d", again.Key(), again.Seed)
	}
}

func TestAChosenSpeedChangesNoStage(t *testing.T) {
	h := scenetest.InRound(t, campaign.Stages()[0].Setup(1))
	h.Press(ebiten.KeyEscape, ebiten.KeyO)
	h.ChangeSettings(func(s *store.Settings) { s.SetSpeed("single", 20) })
	h.Press(ebiten.KeyEscape, ebiten.KeyR)
	if h.WinStage(0); h.Stars(1) == 0 {
		t.Errorf("%s earned nothing", h.Playing().Setup().Key())
	}
}

func TestATrialIsNeverKeptToBeContinued(t *testing.T) {
	h := scenetest.New(t)
	h.Show(editorscene.New(h.App, h.Rounds))
	h.Press(ebiten.KeyT, ebiten.KeyArrowRight)
	h.Wait(play.SaveEvery + time.Second/10)
	h.Want("Practice")
	h.AfterPowerCut().WantNothingToContinue()
	h.Relaunch().WantNothingToContinue()
}

func TestLeadingAStageThatIsNotClearedIsNoWin(t *testing.T) {
	h := scenetest.New(t)
	h.ShowRound(h.ReachStage(27))
	h.Press(ebiten.KeyArrowDown)
	h.Playing().World().Players[0].Score.Points = 1
	h.Press(ebiten.KeyEscape, ebiten.KeyE)
	h.Want("Game over")
}

func TestAKeyThatSteersIsNoShortcutInThePause(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Multi))
	h.Keys.Bind(controls.WASD, components.Up, ebiten.KeyE)
	h.Press(ebiten.KeyArrowDown, ebiten.KeyEscape, ebiten.KeyE)
	h.Want("Paused")
}

func TestTheTargetGaugeKeepsPaceWithTheScore(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single).With(twists.Target.With(5)))
	h.Press(ebiten.KeyArrowRight)
	h.UntilStep(10)
	h.Press(ebiten.KeyArrowDown)
	h.UntilStep(20)
	if points := h.Playing().World().Players[0].Score.Points; points != 1 {
		t.Fatalf("%d points", points)
	}
	h.Want("0/5")
	h.UntilStep(21)
	h.Want("1/5")
}

func TestASeedThatWasGivenOutlastsRestartRaceAndContinue(t *testing.T) {
	h, setup := scenetest.New(t), match.Default(modes.Single).Reseeded(777)
	h.OpenRound(setup, play.Flags{KeepSeed: true})
	h.EatFirstRaspberry()
	h = h.Relaunch()
	h.ContinueUnfinished()
	h.Press(ebiten.KeyR, play.RaceKey, ebiten.KeyArrowUp)
	h.UntilResult()
	h.Click("Stop racing")
	if seed := h.Playing().Setup().Seed; seed != setup.Seed {
		t.Errorf("the seed is %d", seed)
	}
}

func TestRecordingPassesOverARoundThatNeverBegan(t *testing.T) {
	h, steps := scenetest.AfterOnePoint(t), 0
	h.OpenRound(match.Default(modes.Single), play.Flags{OnStop: func(r *replay.Replay) { steps = r.Steps }})
	h.Press(play.RaceKey, ebiten.KeyEscape, ebiten.KeyR, ebiten.KeyArrowUp)
	if h.UntilResult(); steps != h.Playing().World().Round.Step {
		t.Errorf("%d steps were handed over", steps)
	}
}
