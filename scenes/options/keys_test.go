package options_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/scenes/options"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

func inKeys(t *testing.T) *scenetest.Harness {
	h := scenetest.New(t)
	h.Show(options.NewKeys(h.App))
	return h
}

func TestAReboundKeySteersAfterARestart(t *testing.T) {
	h := inKeys(t)
	h.Click("S")
	h.WantFitsWindows()
	h.Press(ebiten.KeyM)
	h = h.Relaunch()
	h.ShowRound(match.Default(modes.Single))
	h.Press(ebiten.KeyM)
	h.UntilStep(1)
	if got := h.Head(); got != (components.Position{X: 5, Y: 6}) || h.Settings.Mute {
		t.Errorf("the head is at %v, and mute is %t", got, h.Settings.Mute)
	}
}

func TestAKeyBoundTwiceSwaps(t *testing.T) {
	h := inKeys(t)
	h.Press(ebiten.KeyEnter, ebiten.KeyArrowDown)
	h.Want("↓ was in use, so it changed places with W.")
	h.WantFitsWindows()
	if h.Keys[controls.WASD][components.Up] != ebiten.KeyArrowDown || h.Keys[controls.Arrows][components.Down] != ebiten.KeyW {
		t.Errorf("got %v", h.Keys)
	}

	h.Press(ebiten.KeyR, ebiten.KeyArrowUp, ebiten.KeyEnter)
	if h.Keys != controls.DefaultKeymap() {
		t.Errorf("after a reset, got %v", h.Keys)
	}
}

func TestAKeyThatTheGameNeedsIsRefused(t *testing.T) {
	h := inKeys(t)
	h.Press(ebiten.KeyEnter, ebiten.KeyP)
	h.Want("The game needs P", "Press a key")
	h.Pad(controls.PadB)
	h.Want("Player 4")
	if h.Shows("Press a key") || h.Keys != controls.DefaultKeymap() {
		t.Errorf("got %v at: %s", h.Keys, h.Text())
	}
}
