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
	h.OpenRound(match.Default(modes.Single), play.Flags{Warnings: []error{errors.New("old.level:1: warning")}})
	h.Want("old.level:1: warning")
}
