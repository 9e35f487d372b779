package scenes_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/scenes/scenetest"
)

func TestAPageOffersNoQuitAndShowsNoPath(t *testing.T) {
	h := scenetest.New(t)
	h.UseTransfer()
	h.Refresh()
	wantNo := func(text string) {
		t.Helper()
		if h.Shows(text) {
			t.Errorf("%q is in: %s", text, h.Text())
		}
	}
	h.Press(ebiten.KeyDigit3)
	h.Want("Single player")
	wantNo("Quit")

	h.Press(ebiten.KeyDigit1, ebiten.KeyArrowUp, ebiten.KeyEscape)
	h.Want("Paused")
	wantNo("Quit")

	h.Home()
	h.Store.Flush()
	h.Press(ebiten.KeyR)
	h.UntilShown("Download")
	wantNo("File:")
}
