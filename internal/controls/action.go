package controls

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Action is something asked of a screen, by a key or by any gamepad.
type Action uint8

// The actions. The four directions repeat while they are held. One key may
// mean two things: Esc is Back in a menu and Pause in a round.
const (
	Up Action = iota
	Right
	Down
	Left
	Confirm
	Back
	Pause
	Fullscreen
)

var actions = [...]struct {
	keys    []ebiten.Key
	withAlt []ebiten.Key
	buttons Buttons
	repeats bool
}{
	Up:         {keys: []ebiten.Key{ebiten.KeyArrowUp}, buttons: PadUp, repeats: true},
	Right:      {keys: []ebiten.Key{ebiten.KeyArrowRight}, buttons: PadRight, repeats: true},
	Down:       {keys: []ebiten.Key{ebiten.KeyArrowDown}, buttons: PadDown, repeats: true},
	Left:       {keys: []ebiten.Key{ebiten.KeyArrowLeft}, buttons: PadLeft, repeats: true},
	Confirm:    {keys: []ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace}, buttons: PadA},
	Back:       {keys: []ebiten.Key{ebiten.KeyEscape}, buttons: PadB},
	Pause:      {keys: []ebiten.Key{ebiten.KeyEscape, ebiten.KeyP, ebiten.KeySpace, ebiten.KeyPause}, buttons: PadStart},
	Fullscreen: {keys: []ebiten.Key{ebiten.KeyF11}, withAlt: []ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter}},
}

// Did reports whether the action was asked for in this tick.
func (in Input) Did(action Action) bool {
	by := actions[action]
	keys := by.keys
	if in.Alt {
		keys = by.withAlt
	}
	if in.KeyPressed(keys...) || in.PadPressed(by.buttons) {
		return true
	}
	return by.repeats && (overlap(in.Repeated, keys) ||
		slices.ContainsFunc(in.Pads, func(pad Pad) bool { return pad.Repeated&by.buttons != 0 }))
}

// Do is the Input of a tick in which the action's first key went down.
func Do(action Action) Input { return Press(actions[action].keys[0]) }

// MovesFocus reports whether a key is one of the four that move through a menu.
func MovesFocus(key ebiten.Key) bool {
	for _, action := range actions[:Confirm] {
		if slices.Contains(action.keys, key) {
			return true
		}
	}
	return false
}
