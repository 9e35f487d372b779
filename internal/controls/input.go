// Package controls turns the keyboard, the mouse, fingers and gamepads into one plain
// value a tick. Nothing else polls Ebitengine's input, so a test drives any
// screen with an Input that it makes up.
package controls

import (
	"image"
	"io/fs"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Input is what the players did since the last tick. The zero Input is nothing
// at all. Its slices are valid until the next Poll.
type Input struct {
	Pressed  []ebiten.Key // went down in this tick, however briefly
	Repeated []ebiten.Key // held for long enough to count again
	Held     []ebiten.Key
	Text     []rune // typed, in the player's own layout
	// Composing is what an input method has of the next Text, such as pinyin.
	Composing string

	Shift, Alt bool
	Control    bool // Control, or Command on a Mac

	Mouse   Mouse
	Fingers []Finger
	// Density is the pixels in a CSS pixel on a screen that is used by touch, and 0 on any other.
	Density float64

	Pads      []Pad // every gamepad that is plugged in
	Plugged   []Device
	Unplugged []Device

	FocusLost   bool
	FocusGained bool
	Dropped     fs.FS // files dropped on the window, or nil
}

// Mouse is the pointer, in pixels of the screen that the game draws.
type Mouse struct {
	At          image.Point
	Moved       bool
	Left, Right MouseButton
	Wheel       float64 // positive away from the player
}

// MouseButton is the state of one button. A quick click is both Pressed and Released.
type MouseButton struct {
	Pressed, Held, Released bool
}

// Press is the Input of a tick in which these keys went down.
func Press(keys ...ebiten.Key) Input { return Input{Pressed: keys, Held: keys} }

// Click is the Input of a tick in which the mouse went to a point and clicked.
func Click(at image.Point) Input {
	return Input{Mouse: Mouse{At: at, Moved: true, Left: MouseButton{Pressed: true, Released: true}}}
}

// PressPad is the Input of a tick in which buttons of one gamepad went down.
func PressPad(id ebiten.GamepadID, buttons Buttons) Input {
	return Input{Pads: []Pad{{ID: id, Pressed: buttons, Held: buttons}}}
}

// KeyPressed reports whether any of the keys went down in this tick.
func (in Input) KeyPressed(keys ...ebiten.Key) bool { return overlap(in.Pressed, keys) }

// KeyRepeated is KeyPressed with auto-repeat, as for Backspace in a text field.
func (in Input) KeyRepeated(keys ...ebiten.Key) bool {
	return overlap(in.Pressed, keys) || overlap(in.Repeated, keys)
}

// KeyHeld reports whether any of the keys is down.
func (in Input) KeyHeld(keys ...ebiten.Key) bool { return overlap(in.Held, keys) }

// PadPressed reports whether any of the buttons went down on any gamepad.
func (in Input) PadPressed(buttons Buttons) bool {
	return slices.ContainsFunc(in.Pads, func(pad Pad) bool { return pad.Pressed&buttons != 0 })
}

// Active reports whether anything happened that a screen might answer.
func (in Input) Active() bool {
	return len(in.Pressed)+len(in.Repeated)+len(in.Text)+len(in.Composing)+len(in.Fingers)+len(in.Plugged)+len(in.Unplugged) > 0 ||
		in.Mouse.Moved || in.Mouse.Wheel != 0 || in.Mouse.Left != MouseButton{} || in.Mouse.Right != MouseButton{} ||
		in.FocusLost || in.FocusGained || in.Dropped != nil ||
		slices.ContainsFunc(in.Pads, func(pad Pad) bool { return pad.Pressed|pad.Repeated != 0 })
}

func overlap(a, b []ebiten.Key) bool {
	return slices.ContainsFunc(a, func(key ebiten.Key) bool { return slices.Contains(b, key) })
}
