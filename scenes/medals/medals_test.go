package medals_test

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

func TestTheCabinetShowsScoresAndPlaysItsChallenges(t *testing.T) {
	h := scenetest.New(t)
	h.Win(match.Default(modes.Arcade), medals.Silver)
	h.Click("Medals")
	h.Press(ebiten.KeyArrowRight)
	h.Want("Arcade", "2027-03-1", "Rounds 1")
	h.Press(ebiten.KeyS)
	h.Want("Scores", "32×24 · Speed 5")
	h.Press(ebiten.KeyEscape, ebiten.KeyEnter)
	if got := h.Playing().Setup().Key(); got != match.Default(modes.Arcade).Key() {
		t.Errorf("started %s", got)
	}
}

func TestEveryPlaceAndGarmentFits(t *testing.T) {
	h := scenetest.New(t)
	h.Win(match.Default(modes.Single), medals.Gold)
	h.Press(ebiten.KeyS)
	for _, count := range []int{len(medals.Challenges()), len(medals.Hats) + len(medals.Skins) + 2} {
		for range count {
			h.WantFits()
			h.Press(ebiten.KeyArrowRight)
		}
		h.Press(ebiten.KeyTab)
	}
}

func TestAHatIsLockedUntilItIsEarnedAndIsThenWornInRounds(t *testing.T) {
	h := scenetest.New(t)
	h.Pad(controls.PadX, controls.PadRightShoulder, controls.PadRight, controls.PadA)
	if h.Want("Medals needed: 1. You have 0."); h.Settings.Hat != "" {
		t.Fatalf("the player wears %q", h.Settings.Hat)
	}
	h.Win(match.Default(modes.Pocket), medals.Bronze)
	h.Pad(controls.PadA)
	h = h.Relaunch()
	h.Press(ebiten.KeyDigit2)
	if outfit := h.Playing().Frame().Outfit; outfit.Hat != "hat-party" || outfit.Skin != "" || outfit.Wearer.Slot != 0 {
		t.Errorf("got %+v", outfit)
	}
}

func TestEveryTabWorksByTouch(t *testing.T) {
	h := scenetest.New(t)
	h.Win(match.Default(modes.Single), medals.Gold)
	h.UsePhone()
	h.Tap("Medals")
	h.Tap("Totals")
	h.Want("Top length")
	h.WantFits()

	h.Tap("Hats and skins")
	if h.TapAt(image.Pt(120, 440)); h.Settings.Hat != medals.Hats[0].ID {
		t.Errorf("the hat is %q", h.Settings.Hat)
	}
	h.Tap("Cabinet")
	h.TapAt(image.Pt(120, 430))
	h.Want("Arcade", "No scores yet")
	if h.Tap("Play"); h.Playing().Setup().Mode != modes.Arcade.ID {
		t.Errorf("started %s", h.Playing().Setup().Key())
	}
}
