package scenes

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/match"
)

// winStage gives a player the points that the round asks for, and waits for the result.
func (h *harness) winStage(slot int) {
	h.t.Helper()
	w := h.playing().world()
	w.Players[slot].Score.Points = w.Round.Target
	h.press(keyDown)
	h.untilResult()
}

// reach clears the stages before a stage, and gives its setup.
func (h *harness) reach(number int) match.Setup {
	for _, stage := range campaign.Stages()[:number-1] {
		h.progress.KeepBest(stage, campaign.Record{Stars: 1, Seconds: 60})
	}
	return campaign.Stages()[number-1].Setup(1)
}

func (h *harness) stars(number int) int { return h.progress.Best(campaign.Stages()[number-1]).Stars }

func TestClearingAStageOpensTheNextForGood(t *testing.T) {
	h := newHarness(t)
	h.press(ebiten.KeyC, keyRight, ebiten.KeyEnter)
	h.want("2. Pillars", "Clear the level before it first.")
	h.press(keyLeft, ebiten.KeyEnter)
	h.want("First Bite", "Reach 6 points", "Press a direction to start")
	h.winStage(0)
	h.want("Level cleared!", "Next level")
	h.wantFits()
	h.press(ebiten.KeyEnter)
	h.want("Pillars", "Press a direction to start")
	h.press(ebiten.KeyEscape)
	h.click("Level map")
	h.want("2. Pillars", "3 / 90")

	h.close()
	h = harnessIn(t, h.dir)
	h.show(newCampaign(h.App))
	h.want("2. Pillars", "3 / 90")
}

func TestLosingEveryLifeEarnsNothingAndNeitherDoesPractice(t *testing.T) {
	h := inRound(t, campaign.Stages()[0].Setup(1))
	h.press(keyUp)
	h.untilResult()
	h.want("Game over", "Play again", "Level map")
	h.wantFits()
	if deaths := h.playing().world().Players[0].Life.Deaths; deaths != 3 {
		t.Errorf("the round ended after %d deaths", deaths)
	}
	h.click("Play again")
	h.playing().recorder.Practice = true
	if h.winStage(0); h.stars(1) != 0 || h.shows("Next level") {
		t.Errorf("%d stars for a loss and a practice round", h.stars(1))
	}
}

func TestEitherOfTwoPlayersClearsAStageButNoRivalDoes(t *testing.T) {
	h := newHarness(t)
	h.show(newCampaign(h.App))
	h.press(ebiten.KeyTab, ebiten.KeyEnter)
	h.winStage(1)
	h.wantFits()
	h.click("Next level")
	if h.stars(1) != 3 || h.playing().setup().Humans() != 2 {
		t.Errorf("%d stars, and %d people go on", h.stars(1), h.playing().setup().Humans())
	}
	h.show(usualRound(h.App, h.reach(25)))
	if h.winStage(1); h.stars(25) != 0 {
		t.Error("the rival's win cleared the stage")
	}
}

func TestALockedStageCanBePlayedButEarnsNothing(t *testing.T) {
	h := newHarness(t)
	h.show(newLevels(h.App))
	h.press(keyDown)
	h.want("It earns stars only once")
	h.wantFits()
	h.press(ebiten.KeyEnter)
	if h.winStage(0); h.stars(2) != 0 || h.shows("Next level") {
		t.Errorf("%d stars at: %s", h.stars(2), h.screen())
	}
}

func TestAStageThatIsContinuedInALaterRunCounts(t *testing.T) {
	h := inRound(t, campaign.Stages()[0].Setup(1))
	h.press(keyRight)
	h.untilStep(2)
	h.close()

	h = harnessIn(t, h.dir)
	_, resume, ok := keptRound(h.App)
	if !ok {
		t.Fatal("no round was kept")
	}
	resume()
	h.until(func() bool { return h.shows("Paused") })
	h.click("Resume")
	if h.winStage(0); h.stars(1) != 3 {
		t.Errorf("%d stars", h.stars(1))
	}
	h.click("Level map")
	h.want("2. Pillars")
}

func TestTheLastStageLeadsToTheEndingAndIsScoredOnce(t *testing.T) {
	h := newHarness(t)
	setup := h.reach(30)
	h.show(usualRound(h.App, setup))
	h.winStage(0)
	h.wantFits()
	h.click("The ending")
	h.want("The garden is yours!", "32 / 90")
	h.wantFits()
	if scores := h.Store.Scores(setup.Key()); len(scores) != 1 {
		t.Errorf("scored %d times", len(scores))
	}
}

func TestTheMapCanBeWalkedAndEveryStageFits(t *testing.T) {
	h := newHarness(t)
	screen := newCampaign(h.App)
	h.show(screen)
	for _, stage := range campaign.Stages() {
		h.want(stage.Name)
		h.wantFits()
		h.pad([]controls.Buttons{controls.PadRight, controls.PadLeft}[(stage.Number-1)/campaign.ChapterLength%2])
	}
	h.press(keyUp, keyUp, keyUp, keyUp, keyUp)
	h.want("6. Pinwheel")
	h.click("1")
	h.want("Press a direction to start")
}

func TestStagesAndFlawsComeInChinese(t *testing.T) {
	var texts []string
	for _, stage := range campaign.Stages() {
		texts = append(texts, stage.Name, stage.About)
	}
	for _, flaw := range []level.Flaw{
		level.LoneWarp, level.LoneExit, level.SecondExit, level.ThirdEnd, level.UnequalEnds,
		level.FacesWall, level.ShutIn, level.NoRoom, level.WarpToWall, level.SealedArea,
	} {
		texts = append(texts, string(flaw))
	}
	lang.Use(lang.Chinese)
	defer lang.Use(lang.English)
	if missing := slices.DeleteFunc(texts, func(text string) bool { return lang.Of(text) != text }); len(missing) > 0 {
		t.Errorf("no Chinese for %q", missing)
	}
}
