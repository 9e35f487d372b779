package play_test

import (
	"errors"
	"testing"

	"snake/internal/match"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

func TestTheCommandLinesWarningsShowOverItsRound(t *testing.T) {
	h := scenetest.New(t)
	scene, err := h.Rounds.Open(match.Default(modes.Single), play.Flags{Warnings: []error{errors.New("old.level:1: warning")}})
	if err != nil {
		t.Fatal(err)
	}
	h.Show(scene)
	h.Want("old.level:1: warning")
}
