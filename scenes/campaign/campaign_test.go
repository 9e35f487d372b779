package campaign_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/level"
	campaignscene "snake/scenes/campaign"
	"snake/scenes/levels"
	"snake/scenes/scenetest"
)

func TestClearingAStageOpensTheNextForGood(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyC, ebiten.KeyArrowRight, ebiten.KeyEnter)
	h.Want("2. Pillars", "Clear the level before it first.")
	h.Press(ebiten.KeyArrowLeft, ebiten.KeyEnter)
	h.Want("First Bite", "Reach 6 points", "Press a direction to start")
	h.WinStage(0)
	h.Want("Level cleared!", "Next level")
	h.WantFits()
	h.Press(ebiten.KeyEnter)
	h.Want("Pillars", "Press a direction to start")
	h.Press(ebiten.KeyEscape)
	h.Click("Level map")
	h.Want("2. Pillars", "3 / 90")

	h = h.Relaunch()
	h.Show(campaignscene.Of(h.App, h.Rounds, campaign.Stages()))
	h.Want("2. Pillars", "3 / 90")
}

func TestLosingEveryLifeEarnsNothingAndNeitherDoesPractice(t *testing.T) {
	h := scenetest.InRound(t, campaign.Stages()[0].Setup(1))
	h.Press(ebiten.KeyArrowUp)
	h.UntilResult()
	h.Want("Game over", "Play again", "Level map")
	h.WantFits()
	if deaths := h.Playing().World().Players[0].Life.Deaths; deaths != 3 {
		t.Errorf("the round ended after %d deaths", deaths)
	}
	h.Click("Play again")
	h.Playing().Recorder.Practice = true
	if h.WinStage(0); h.Stars(1) != 0 || h.Shows("Next level") {
		t.Errorf("%d stars for a loss and a practice round", h.Stars(1))
	}
}

func TestEitherOfTwoPlayersClearsAStageButNoRivalDoes(t *testing.T) {
	h := scenetest.New(t)
	h.Show(campaignscene.Of(h.App, h.Rounds, campaign.Stages()))
	h.Press(ebiten.KeyTab, ebiten.KeyEnter)
	h.WinStage(1)
	h.WantFits()
	h.Click("Next level")
	if h.Stars(1) != 3 || h.Playing().Setup().Humans() != 2 {
		t.Errorf("%d stars, and %d people go on", h.Stars(1), h.Playing().Setup().Humans())
	}
	h.ShowRound(h.ReachStage(27))
	if h.WinStage(1); h.Stars(27) != 0 {
		t.Error("the rival's win cleared the stage")
	}
}

func TestALockedStageCanBePlayedButEarnsNothing(t *testing.T) {
	h := scenetest.New(t)
	h.Show(levels.New(h.App, h.Rounds))
	h.Press(ebiten.KeyArrowDown)
	h.Want("It earns stars only once")
	h.WantFits()
	h.Press(ebiten.KeyEnter)
	if h.WinStage(0); h.Stars(2) != 0 || h.Shows("Next level") {
		t.Errorf("%d stars at: %s", h.Stars(2), h.Text())
	}
}

func TestAStageThatIsContinuedInALaterRunCounts(t *testing.T) {
	h := scenetest.InRound(t, campaign.Stages()[0].Setup(1))
	h.Press(ebiten.KeyArrowRight)
	h.UntilStep(2)
	h = h.Relaunch()
	h.ContinueUnfinished()
	h.Click("Resume")
	if h.WinStage(0); h.Stars(1) != 3 {
		t.Errorf("%d stars", h.Stars(1))
	}
	h.Click("Level map")
	h.Want("2. Pillars")
}

func TestTheLastStageLeadsToTheEndingAndIsScoredOnce(t *testing.T) {
	h := scenetest.New(t)
	setup := h.ReachStage(30)
	h.ShowRound(setup)
	rival := h.Playing().World().Players[1]
	rival.Life.Left, rival.Snake.Crash.Cause = 1, components.HitSelf
	h.Playing().World().Players[0].Score.Points = 1
	h.Press(ebiten.KeyArrowRight)
	h.UntilResult()
	h.WantFits()
	h.Click("The ending")
	h.Want("The garden is yours!", "32 / 90")
	h.WantFits()
	if scores := h.Store.Scores(setup.Key()); len(scores) != 1 {
		t.Errorf("scored %d times", len(scores))
	}
}

func TestTheMapCanBeWalkedAndEveryStageFits(t *testing.T) {
	h := scenetest.New(t)
	screen := campaignscene.Of(h.App, h.Rounds, campaign.Stages())
	h.Show(screen)
	for _, stage := range campaign.Stages() {
		h.Want(stage.Name)
		h.WantFits()
		h.Pad([]controls.Buttons{controls.PadRight, controls.PadLeft}[(stage.Number-1)/campaign.ChapterLength%2])
	}
	h.Press(ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyArrowUp)
	h.Want("6. Pinwheel")
	h.Click("1")
	h.Want("Press a direction to start")
}

func TestStagesAndFlawsComeInChinese(t *testing.T) {
	var texts []string
	for _, stage := range campaign.Stages() {
		texts = append(texts, stage.Name, stage.About)
	}
	for _, flaw := range []level.IssueKind{
		level.LoneWarp, level.LoneExit, level.SecondExit, level.ThirdEnd, level.UnequalEnds,
		level.FacesWall, level.ShutIn, level.NoRoom, level.WarpToWall, level.SealedArea,
		level.ManyThings, level.ManyOfAKind, level.OutOfReach, level.NothingToEat, level.NoExit, level.NoPuzzleGoal, level.NoStart,
		level.LargePuzzle, level.IdleExit, level.IdleDoor, level.IdlePlate, level.LooseBody,
	} {
		texts = append(texts, string(flaw))
	}
	lang.Use("zh-Hans")
	defer lang.Use(lang.English)
	if missing := slices.DeleteFunc(texts, func(text string) bool { return lang.Of(text) != text }); len(missing) > 0 {
		t.Errorf("no Chinese for %q", missing)
	}
}

func TestAStageIsLookedAtAndPlayedByTouch(t *testing.T) {
	h := scenetest.New(t)
	h.ReachStage(27)
	h.UsePhone()
	screen := campaignscene.Of(h.App, h.Rounds, campaign.Stages())
	h.Show(screen)
	if h.Tap("26"); h.Top() != screen { // the trail has scrolled to its last row
		t.Fatalf("the first tap led to: %s", h.Text())
	}
	h.Want("26. Picnic")
	from := h.Find("20")
	h.Stroke(from, from.Add(image.Pt(0, 60)), from.Add(image.Pt(0, 200)))
	h.Wait(time.Second)
	h.Tap("2")
	h.Tap("Play for two")
	if h.Tap("Play"); h.Playing().Setup().Level.Name != "Pillars" || h.Playing().Setup().Humans() != 2 {
		t.Errorf("started %s", h.Playing().Setup().Key())
	}
}
