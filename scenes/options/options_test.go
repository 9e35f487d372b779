package options_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/scenes/options"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

func TestOptionsTakeEffectAndAreKept(t *testing.T) {
	h := scenetest.New(t)
	h.Show(options.New(h.App))
	h.Press(ebiten.KeyEnter)
	h.Type("Ada")
	h.Press(ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyArrowLeft)
	h.Pad(controls.PadDown, controls.PadRight, controls.PadDown, controls.PadRight)
	h.Click("Volume")
	h.Press(ebiten.KeyArrowLeft)
	h.Click("Sound")
	h.Click("Reduced motion")
	h.Click("Full screen")
	h.Click("Language")
	h.Press(ebiten.KeyArrowRight)
	h.Want("选项")
	h = h.Relaunch()
	s := h.Settings
	if s.Name != "Ada" || s.Color != 8 || s.SpeedOf("single") != 12 || h.Theme.ID != "night" || s.Language != "zh-Hans" || s.Volume != 60 || !s.Mute || !s.ReducedMotion || !s.Fullscreen {
		t.Errorf("got %+v", s)
	}
}

func TestEveryOptionFits(t *testing.T) {
	h := scenetest.New(t)
	screen := options.New(h.App)
	h.Show(screen)
	for range screen.RowCount() {
		h.WantFits()
		h.Press(ebiten.KeyArrowDown)
	}
}

func TestTheChosenColourIsWornAndNotShared(t *testing.T) {
	h := scenetest.New(t)
	screen := options.New(h.App)
	screen.SetColor(1)
	h.ShowRound(match.Default(modes.Multi))
	for _, when := range []string{"at first", "after a restart"} {
		if players := h.Playing().World().Players; *players[0].Color != 1 || *players[1].Color != 0 {
			t.Errorf("%s, the colours are %d and %d", when, *players[0].Color, *players[1].Color)
		}
		h.Press(ebiten.KeyEscape, ebiten.KeyR)
	}
}

func TestOptionsAreChangedByTouchAndOfferNoKeys(t *testing.T) {
	h := scenetest.New(t)
	keyboard := h.UsePhone()
	if h.Tap("Options"); !h.Shows("Full screen") || h.Shows("Keys") {
		t.Errorf("it shows: %s", h.Text())
	}
	h.Tap("Sound")
	h.Tap("Name")
	keyboard.Text = "Ann"
	h.Send(controls.Input{})
	if h.Tap("OK"); !h.Settings.Mute || h.Settings.Name != "Ann" {
		t.Errorf("the settings are %+v", h.Settings)
	}
}
