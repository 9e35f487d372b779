package controls

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestActions(t *testing.T) {
	enter, down := []ebiten.Key{ebiten.KeyEnter}, []ebiten.Key{ebiten.KeyArrowDown}
	for name, test := range map[string]struct {
		in   Input
		want []Action
	}{
		"nothing":          {Input{}, nil},
		"Enter":            {Input{Pressed: enter}, []Action{Confirm}},
		"Alt+Enter":        {Input{Pressed: enter, Alt: true}, []Action{Fullscreen}},
		"F11":              {Press(ebiten.KeyF11), []Action{Fullscreen}},
		"Esc":              {Press(ebiten.KeyEscape), []Action{Back, Pause}},
		"a held arrow":     {Input{Repeated: down}, []Action{Down}},
		"a held Enter":     {Input{Repeated: enter}, nil},
		"a pad's A":        {PressPad(3, PadA), []Action{Confirm}},
		"a pad's Start":    {PressPad(0, PadStart), []Action{Pause}},
		"a held pad":       {Input{Pads: []Pad{{Repeated: PadLeft | PadA}}}, []Action{Left}},
		"a made-up action": {Do(Right), []Action{Right}},
	} {
		var got []Action
		for action := range Action(len(actions)) {
			if test.in.Did(action) {
				got = append(got, action)
			}
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestAnIdlePadIsNotActivity(t *testing.T) {
	if (Input{Pads: []Pad{{ID: 1}}}).Active() || !PressPad(1, PadX).Active() {
		t.Error("only a pad's buttons should wake a screen")
	}
}
