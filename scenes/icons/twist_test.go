package icons

import (
	"image"
	"testing"
	"time"

	"snake/internal/controls"
	"snake/internal/sprite"
	"snake/internal/theme"
	"snake/scenes/ui"
	"snake/systems/twists"
)

func TestATwistWithNoIconHasItsSpriteOrItsInitial(t *testing.T) {
	if parts := partsOf(twists.Twist{ID: "key"}, theme.Smooth); len(parts) != 1 || parts[0].sprite != "key" {
		t.Errorf("got %v", parts)
	}
	var f ui.Frame
	f.Run(controls.Input{}, time.Time{}, image.Pt(800, 600), func(f *ui.Frame) {
		Twist(f, theme.Default(), ui.Rect{W: 50, H: 50}, twists.Twist{ID: "eclair", Name: "éclair"})
	})
	if labels := f.Labels(); len(labels) != 1 || labels[0].Text != "É" {
		t.Errorf("got %v", labels)
	}
}

func TestIconsAreMadeOfSpritesThatExist(t *testing.T) {
	for id, parts := range fromTheBoard {
		for _, p := range parts {
			if sprite.Named(string(p.sprite)) == nil {
				t.Errorf("%s: no sprite %s", id, p.sprite)
			}
		}
	}
	for id, name := range modeSprites {
		if sprite.Named(string(name)) == nil {
			t.Errorf("%s: no sprite %s", id, name)
		}
	}
}
