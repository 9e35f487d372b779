package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/systems/modes"
)

func inKeys(t *testing.T) *harness {
	h := newHarness(t)
	h.show(newKeys(h.App))
	return h
}

func TestAReboundKeySteersAfterARestart(t *testing.T) {
	h := inKeys(t)
	h.click("S")
	h.wantFits()
	h.press(ebiten.KeyM)
	h.close()

	h = harnessIn(t, h.dir)
	h.show(usualRound(h.App, match.Default(modes.Single)))
	h.press(ebiten.KeyM)
	h.untilStep(1)
	if got := h.head(); got != (components.Position{X: 5, Y: 6}) || h.Settings.Mute {
		t.Errorf("the head is at %v, and mute is %t", got, h.Settings.Mute)
	}
}

func TestAKeyBoundTwiceSwaps(t *testing.T) {
	h := inKeys(t)
	h.press(ebiten.KeyEnter, keyDown)
	h.want("↓ was in use, so it changed places with W.")
	h.wantFits()
	if h.Keys[controls.WASD][components.Up] != keyDown || h.Keys[controls.Arrows][components.Down] != ebiten.KeyW {
		t.Errorf("got %v", h.Keys)
	}

	h.press(ebiten.KeyR, keyUp, ebiten.KeyEnter)
	if h.Keys != controls.DefaultKeymap() {
		t.Errorf("after a reset, got %v", h.Keys)
	}
}

func TestAKeyThatTheGameNeedsIsRefused(t *testing.T) {
	h := inKeys(t)
	h.press(ebiten.KeyEnter, ebiten.KeyP)
	h.want("The game needs P", "Press a key")
	h.pad(controls.PadB)
	h.want("Player 4")
	if h.shows("Press a key") || h.Keys != controls.DefaultKeymap() {
		t.Errorf("got %v at: %s", h.Keys, h.screen())
	}
}
