package scenetest

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/match"
	"snake/scenes/play"
	"snake/systems/modes"
)

// Playing is the round on top.
func (h *Harness) Playing() *play.Loop {
	h.T.Helper()
	scene, ok := h.Top().(play.Scene)
	if !ok {
		h.T.Fatalf("no round is up: %s", h.Text())
	}
	return scene.RoundLoop()
}

// ShowRound opens a round as the menus do, but keeps the setup's seed.
func (h *Harness) ShowRound(setup match.Setup) {
	h.Show(h.Rounds.NewScene(h.Profile.WithColor(setup), nil))
}

// OpenRound opens a round as the command line does.
func (h *Harness) OpenRound(setup match.Setup, flags play.Flags) {
	h.T.Helper()
	scene, err := h.Rounds.Open(setup, flags)
	if err != nil {
		h.T.Fatal(err)
	}
	h.Show(scene)
}

// InRound starts the game in a round.
func InRound(t testing.TB, setup match.Setup) *Harness {
	h := New(t)
	h.ShowRound(setup)
	return h
}

// UntilStep plays the round on top up to a step.
func (h *Harness) UntilStep(step int) {
	h.T.Helper()
	w := h.Playing().World()
	h.Until(func() bool { return w.Round.Step >= step })
}

// UntilResult plays the round on top until its result has slid in.
func (h *Harness) UntilResult() {
	h.T.Helper()
	h.Until(h.Playing().ShowsResult)
	h.Wait(play.SlideTime)
}

// Head is where the first snake's head is.
func (h *Harness) Head() components.Position {
	return h.Playing().World().Snakes[0].Head.Position()
}

// EatFirstRaspberry plays single from its start to (15,15), and on into the bottom wall.
func (h *Harness) EatFirstRaspberry() {
	h.Press(ebiten.KeyRight)
	h.UntilStep(10)
	h.Press(ebiten.KeyDown)
	h.UntilStep(21)
}

// AfterOnePoint is the result screen of a round of single that ate once and crashed at step 29.
func AfterOnePoint(t testing.TB) *Harness {
	h := InRound(t, match.Default(modes.Single))
	h.EatFirstRaspberry()
	h.UntilResult()
	return h
}

// ContinueUnfinished opens the round that was last left, and waits until it is paused.
func (h *Harness) ContinueUnfinished() *play.Loop {
	h.T.Helper()
	_, resume, ok := h.Rounds.LastUnfinished()
	if !ok {
		h.T.Fatal("there is no round to continue")
	}
	resume()
	h.UntilShown("Paused")
	return h.Playing()
}

// WantNothingToContinue fails if the menu would offer a round to continue.
func (h *Harness) WantNothingToContinue() {
	h.T.Helper()
	if setup, _, ok := h.Rounds.LastUnfinished(); ok {
		h.T.Errorf("a round of %s is offered", setup.Mode)
	}
}
