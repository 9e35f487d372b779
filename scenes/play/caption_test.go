package play_test

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	_ "snake/scenes/presentation"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestAPickUpSaysWhatItDoes(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single).With(twists.Powerups.With(1)))
	h.Press(ebiten.KeyArrowRight)
	w, pickups := h.Playing().World(), components.ThingsWith(twists.PowerType)
	h.Until(func() bool { return pickups.Count(w) > 0 })
	pickup := pickups.First(w)
	w.MoveItem(pickup, components.Position{X: 20, Y: 20})
	h.Wait(time.Second / 30)
	name := lang.Of(components.Get(w, pickup.Entity, twists.PowerType).Name())
	h.Want(name)

	for _, side := range []components.Direction{components.Up, components.Down} {
		w.SpawnItem(w.Board.Neighbour(pickup.Position(), side), components.SpriteMine, components.IsSolid)
	}
	if h.Wait(time.Second / 30); h.Shows(name) {
		t.Error("the caption hides a mine")
	}
}
