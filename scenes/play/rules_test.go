package play_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/campaign"
	"snake/internal/match"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestATwistIsNewUntilARoundOfItHasBegun(t *testing.T) {
	setup := match.Default(modes.Single).With(twists.Mines)
	h := scenetest.InRound(t, setup)
	h.Pop()
	h.ShowRound(setup)
	h.Want("New: Mines", twists.Mines.About)
	h.Press(ebiten.KeyArrowDown)
	h.UntilStep(1)
	h = h.Relaunch()
	h.ShowRound(setup.With(twists.Wrap))
	if h.Want("New: Wrap"); h.Shows("New: Mines") {
		t.Errorf("it shows: %s", h.Text())
	}
}

func TestThePauseRepeatsEveryRuleOverItsPages(t *testing.T) {
	var all []twists.Twist
	for _, twist := range twists.All() {
		if twists.Check(append(all, twist)) == nil {
			all = append(all, twist)
		}
	}
	h := scenetest.InRound(t, match.Default(modes.Single).With(all...))
	h.Press(ebiten.KeyEscape)
	h.Want(modes.Single.About, "Page 1 of")
	for range all {
		h.WantFits()
		all = slices.DeleteFunc(all, func(twist twists.Twist) bool { return h.Shows(twist.About) })
		h.Press(ebiten.KeyArrowRight)
	}
	if len(all) > 0 {
		t.Errorf("no page has the rules of %v", all)
	}
}

func TestALevelsAboutIsInItsBriefingAndItsPause(t *testing.T) {
	locked := campaign.Stages()[12]
	for _, setup := range []match.Setup{locked.Setup(1), locked.Apply(match.Default(modes.Zen))} {
		h := scenetest.InRound(t, setup)
		h.Want(locked.About)
		h.Press(ebiten.KeyArrowUp, ebiten.KeyEscape)
		h.Want("Paused", locked.About)
		h.Home()
		h.ContinueUnfinished()
		h.Want(locked.About)
	}
}

func TestASeriesBriefingGivesItsTargetOnce(t *testing.T) {
	h := scenetest.New(t)
	round, _ := h.Rounds.Open(match.Default(modes.Multi), play.Flags{Wins: 3})
	if h.Show(round); !h.Shows("The first to 25 points") || h.Shows(twists.Target.About) {
		t.Errorf("it shows: %s", h.Text())
	}
}
