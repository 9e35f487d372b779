package scenetest_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/scenes/scenetest"
)

func Example() {
	var t *testing.T // the test's own

	h := scenetest.New(t)
	h.Click("Options")
	h.WantFits()
	h.Press(ebiten.KeyEscape, ebiten.KeyDigit1, ebiten.KeyArrowUp)
	h.UntilResult()
	h.Want("Game over", "Hit the wall")
}
