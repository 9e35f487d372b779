package play_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/gallery"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestTheNextMedalIsShownThenWonAndUnlocksAHat(t *testing.T) {
	ladder, _ := medals.LadderOf(gallery.Setup(twists.Portals))
	h := scenetest.New(t)
	h.Press(ebiten.KeyX, ebiten.KeyEnter)
	h.Want("Bronze", fmt.Sprintf("0/%d", ladder.Points(medals.Bronze)))
	h.PlayUpTo(ladder.Points(medals.Bronze))
	h.UntilResult()
	h.Want("Bronze medal!", "Unlocked: Party hat", fmt.Sprintf("/%d", ladder.Points(medals.Silver)))
	for _, label := range h.Frame.Labels() {
		if strings.HasPrefix(label.Text, "Unlocked") && label.Area.Min.Y < h.Find("Time").Y+40 {
			t.Errorf("the notice at %v lies on the status bar", label.Area)
		}
	}
	h.WantFits()

	if h.Press(ebiten.KeyR); h.Shows("Unlocked") {
		t.Error("the notice stays over the next round")
	}
	h.Want("Silver", fmt.Sprintf("0/%d", ladder.Points(medals.Silver)))
	h.Press(ebiten.KeyEscape)
	h.Click("Gallery")
	h.Want("Surprise me")
}

func TestARoundThatCannotWinAMedalShowsNone(t *testing.T) {
	slow := match.Default(modes.Single)
	slow.Speed = 5
	if h := scenetest.InRound(t, slow); h.Shows("Bronze") {
		t.Errorf("it shows: %s", h.Text())
	}
}

func TestEveryChallengeFitsWithItsMedal(t *testing.T) {
	h := scenetest.New(t)
	for _, challenge := range medals.Challenges() {
		h.ShowRound(challenge.Setups[0])
		h.WantFits()
		h.Playing().Finish()
		h.UntilResult()
		h.WantFits()
		h.Pop()
	}
}

func TestAContinuedRoundCountsOnceInTheLifetimeFigures(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single))
	h.EatFirstRaspberry()
	h.Home()
	h.ContinueUnfinished()
	h.Press(ebiten.KeyEscape)
	h.UntilResult()
	want := medals.Figures{Rounds: 1, Points: 1, Time: h.Playing().World().Round.Elapsed, Longest: 4}
	if got := h.Lifetime.Figures(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
