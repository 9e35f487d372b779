package play_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/twists"

	"snake/components"
	_ "snake/scenes/presentation"
)

func TestAPickUpSaysWhatItDoes(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single).With(twists.Powerups.With(1)))
	h.Press(ebiten.KeyArrowRight)
	w, pickups := h.Playing().World(), components.ThingsWith(twists.PowerType)
	h.Until(func() bool { return pickups.Count(w) > 0 })
	for _, power := range pickups.In(w) {
		h.Want(lang.Of(power.Name()))
	}
}
