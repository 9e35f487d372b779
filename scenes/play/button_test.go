package play_test

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/twists"
)

// withAction is a mode with no edges, in which a twist claims the action button.
func withAction(mode modes.Mode) match.Setup {
	twist := twists.Wrap
	twist.Action = "Leap"
	return match.Default(mode).With(twist)
}

// nextStep repeats an input until a step has been played, and gives the players' Controls after it.
func nextStep(h *scenetest.Harness, in controls.Input) (first, last components.Control) {
	w := h.Playing().World()
	for step, ticks := w.Round.Step, 0; w.Round.Step == step; ticks++ {
		if h.Send(in); ticks > 1000 {
			h.T.Fatal("no step comes")
		}
	}
	return *w.Players[0].Control, *w.Players[len(w.Players)-1].Control
}

var holdQ = controls.Input{Held: []ebiten.Key{ebiten.KeyQ}}

func TestEachTapGetsAStepHoweverShortItIs(t *testing.T) {
	for name, tap := range map[string]controls.Input{
		"Q":       {Pressed: []ebiten.Key{ebiten.KeyQ}},
		"slash":   {Pressed: []ebiten.Key{ebiten.KeySlash}},
		"gamepad": controls.PressPad(0, controls.PadAction),
		"mouse":   {Mouse: controls.Mouse{Right: controls.MouseButton{Pressed: true, Released: true}}},
	} {
		h := scenetest.InRound(t, withAction(modes.Single))
		h.Press(ebiten.KeyArrowRight)
		h.Input(tap, tap)
		for i, want := range []bool{true, true, false} {
			if got, _ := nextStep(h, controls.Input{}); got.Tapped != want || got.Holding {
				t.Errorf("%s, step %d after two taps: %+v", name, i+1, got)
			}
		}
	}
}

func TestEachPersonHasAnActionKeyOfTheirOwn(t *testing.T) {
	h := scenetest.InRound(t, withAction(modes.Multi))
	h.Want("Leap", "Q")
	h.WantFits()
	h.Press(ebiten.KeySlash, ebiten.KeyS) // a tap before the start is dropped
	if second := h.Playing().World().Players[1].Control; second.Tapped {
		t.Error("a tap before the start acted")
	}
	h.Send(controls.Press(ebiten.KeyQ))
	nextStep(h, holdQ)
	if first, second := nextStep(h, holdQ); !first.Holding || first.Tapped || second.Holding {
		t.Errorf("with Q held: %+v and %+v", first, second)
	}
}

func TestTheBriefingNamesTheActionKeysOfFourPeople(t *testing.T) {
	setup := withAction(modes.Multi)
	setup.Seats = match.Seats(4)
	h := scenetest.InRound(t, setup)
	h.Want("Leap: Q (Player 1)", "Num 0")
	h.WantFits()
}

func TestTheActionButtonIsOffUnlessATwistUsesIt(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single))
	h.Press(ebiten.KeyArrowRight, ebiten.KeyQ)
	if got, _ := nextStep(h, holdQ); got.Tapped || got.Holding {
		t.Errorf("got %+v", got)
	}
}

func TestTheActionButtonIsNeverLeftDown(t *testing.T) {
	for name, interrupt := range map[string]func(*scenetest.Harness) *scenetest.Harness{
		"a pause": func(h *scenetest.Harness) *scenetest.Harness {
			h.Send(controls.Input{Pressed: []ebiten.Key{ebiten.KeyP}, Held: holdQ.Held})
			return h
		},
		"lost focus": func(h *scenetest.Harness) *scenetest.Harness {
			h.Send(controls.Input{FocusLost: true, Held: holdQ.Held})
			return h
		},
		"Continue": func(h *scenetest.Harness) *scenetest.Harness {
			h = h.Relaunch()
			h.ContinueUnfinished()
			return h
		},
	} {
		h := scenetest.InRound(t, withAction(modes.Single))
		h.Press(ebiten.KeyArrowRight)
		nextStep(h, holdQ)
		h = interrupt(h)
		if h.Wait(time.Second); !h.Playing().World().Players[0].Control.Holding {
			t.Fatalf("%s: the round did not stop with the button down", name)
		}
		h.Press(ebiten.KeyP)
		if got, _ := nextStep(h, controls.Input{}); got.Holding || got.Tapped {
			t.Errorf("after %s: %+v", name, got)
		}
	}
}

func TestAnUnpluggedGamepadLetsGoOfTheActionButton(t *testing.T) {
	h := scenetest.InRound(t, withAction(modes.Multi))
	h.Pad(controls.PadDown)
	if got, _ := nextStep(h, controls.Input{Pads: []controls.Pad{{Held: controls.PadAction}}}); !got.Holding {
		t.Fatalf("got %+v", got)
	}
	h.Input(controls.Input{Unplugged: []controls.Device{controls.Gamepad(0)}})
	h.Press(ebiten.KeyP)
	if got, _ := nextStep(h, controls.Input{}); got.Holding {
		t.Errorf("got %+v", got)
	}
}

func TestARewindLetsGoOfTheActionButton(t *testing.T) {
	twist := twists.Timer
	twist.Action = "Leap"
	h := scenetest.InRound(t, match.Default(modes.Single).With(twist))
	h.Press(ebiten.KeyArrowRight)
	for !h.Playing().World().Round.Over() {
		nextStep(h, holdQ)
	}
	h.UntilResult()
	if h.Press(ebiten.KeyB); !h.Playing().World().Players[0].Control.Holding {
		t.Fatal("the button was not down at the step that the round went back to")
	}
	if got, _ := nextStep(h, controls.Input{}); got.Holding || got.Tapped {
		t.Errorf("got %+v", got)
	}
}

func TestEveryLayoutBoostsByAKeyThatWasRebound(t *testing.T) {
	setup := match.Default(modes.Multi).With(twists.Boost)
	setup.Seats = match.Seats(len(controls.Layouts))
	for slot, layout := range controls.Layouts {
		h := scenetest.InRound(t, setup)
		h.Keys.Bind(layout, controls.ActionKey, ebiten.KeyShiftLeft)
		h.Press(ebiten.KeyW)
		nextStep(h, controls.Input{Held: []ebiten.Key{ebiten.KeyShiftLeft}})
		for _, player := range h.Playing().World().Players {
			if boosts := player.Snake.Body.Moves == 2; boosts != (player.Slot == slot) {
				t.Errorf("with the key of player %d held, player %d makes %d moves", slot+1, player.Slot+1, player.Snake.Body.Moves)
			}
		}
	}
}
