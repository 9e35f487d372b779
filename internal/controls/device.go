package controls

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
)

// Device is something that steers one snake: a keyboard layout, a gamepad or a touchscreen.
type Device int

// The keyboard layouts, named for their keys before any rebinding.
const (
	WASD Device = iota
	Arrows
	IJKL
	Numpad

	firstPad
)

// AnyPad stands for every gamepad, also one that is plugged in later.
const AnyPad Device = -1

// One person swipes anywhere on a touchscreen, and two have a half each.
const (
	Touchscreen Device = -2 - iota
	FirstHalf
	SecondHalf
)

// IsTouch reports whether the device is a touchscreen, or a half of it.
func (d Device) IsTouch() bool { return d <= Touchscreen }

// Layouts lists the keyboard layouts in the order that players take them.
var Layouts = [4]Device{WASD, Arrows, IJKL, Numpad}

// Gamepad is the device of one gamepad.
func Gamepad(id ebiten.GamepadID) Device { return firstPad + Device(id) }

// IsPad reports whether the device is a gamepad, or AnyPad.
func (d Device) IsPad() bool { return d >= firstPad || d == AnyPad }

// PadNumber is what players call a gamepad, counting from 1.
func (d Device) PadNumber() int { return int(d-firstPad) + 1 }

// Turns gives the directions that the devices pressed in this tick, in the
// order to queue them after the last queued heading.
//
// Presses within one tick arrive in no useful order. A player who heads right
// and rolls over Up and Left meant Up first, since Left would be a reversal: so
// each turn is, if possible, across the one before.
func (in Input) Turns(keys *Keymap, heading components.Direction, devices ...Device) []components.Direction {
	var turns []components.Direction
	for _, direction := range components.Directions {
		if slices.ContainsFunc(devices, func(device Device) bool { return in.steered(keys, device, direction) }) {
			turns = append(turns, direction)
		}
	}
	for i := range turns {
		across := slices.IndexFunc(turns[i:], func(turn components.Direction) bool {
			return turn != heading && turn != heading.Opposite()
		})
		if across < 0 {
			break
		}
		turns[i], turns[i+across] = turns[i+across], turns[i]
		heading = turns[i]
	}
	for _, finger := range in.Fingers {
		if !finger.OnButton && slices.ContainsFunc(devices, finger.of) {
			turns = append(turns, finger.Swipes...)
		}
	}
	return turns
}

func (in Input) steered(keys *Keymap, device Device, direction components.Direction) bool {
	if !device.IsPad() {
		return !device.IsTouch() && in.KeyPressed(keys[device][direction])
	}
	pressed, _ := in.padButtons(device)
	return pressed&padDirection(direction) != 0
}

// PadAction is a gamepad's action button. It is not A, which would choose a row of the result after a crash.
const PadAction = PadX

// ActionButton reports whether the action button of any of the devices went down in this tick, and whether one is down now.
func (in Input) ActionButton(keys *Keymap, devices ...Device) (pressed, held bool) {
	for _, device := range devices {
		devicePressed, deviceHeld := in.actionButtonOf(keys, device)
		pressed, held = pressed || devicePressed, held || deviceHeld
	}
	return pressed, held
}

func (in Input) actionButtonOf(keys *Keymap, device Device) (pressed, held bool) {
	if device.IsTouch() {
		for _, finger := range in.Fingers {
			if finger.OnButton && finger.of(device) {
				pressed, held = pressed || finger.Pressed, held || !finger.Released
			}
		}
		return pressed, held
	}
	if !device.IsPad() {
		key := keys[device][ActionKey]
		return in.KeyPressed(key), in.KeyHeld(key)
	}
	padPressed, padHeld := in.padButtons(device)
	return padPressed&PadAction != 0, padHeld&PadAction != 0
}

// padButtons are those of one gamepad, or of all for AnyPad.
func (in Input) padButtons(device Device) (pressed, held Buttons) {
	for _, pad := range in.Pads {
		if device == AnyPad || device == Gamepad(pad.ID) {
			pressed, held = pressed|pad.Pressed, held|pad.Held
		}
	}
	return pressed, held
}
