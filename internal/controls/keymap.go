package controls

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/lang"
)

// Keymap holds each keyboard layout's keys: one for each direction, and then its
// ActionKey. Keys are physical positions, so Caps Lock and the system's layout
// change nothing. No key is in it twice.
type Keymap [len(Layouts)][ActionKey + 1]ebiten.Key

// ActionKey takes the place of a direction to name a layout's action button.
const ActionKey = components.NoTurn

// KeyNames is a Keymap as the settings hold it: a name for each key that is not the default, and "" for the rest.
type KeyNames = [len(Layouts)][ActionKey + 1]string

// DefaultKeymap is the keys before any rebinding. No action key is a modifier:
// Windows answers repeated Shift with Sticky Keys, and macOS takes Control with an arrow.
func DefaultKeymap() Keymap {
	return Keymap{
		WASD:   {ebiten.KeyW, ebiten.KeyD, ebiten.KeyS, ebiten.KeyA, ebiten.KeyQ},
		Arrows: {ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeySlash},
		IJKL:   {ebiten.KeyI, ebiten.KeyL, ebiten.KeyK, ebiten.KeyJ, ebiten.KeyU},
		Numpad: {ebiten.KeyNumpad8, ebiten.KeyNumpad6, ebiten.KeyNumpad5, ebiten.KeyNumpad4, ebiten.KeyNumpad0},
	}
}

// Reserved reports whether the game needs a key for itself, so that no layout can have it.
func Reserved(key ebiten.Key) bool {
	for _, action := range actions[Confirm:] {
		if slices.Contains(action.keys, key) {
			return true
		}
	}
	return key == ebiten.KeyAltLeft || key == ebiten.KeyAltRight || isEitherSide(key)
}

// Find tells which layout has a key, and for which direction or ActionKey.
func (m *Keymap) Find(key ebiten.Key) (layout Device, direction components.Direction, found bool) {
	for _, layout := range Layouts {
		if i := slices.Index(m[layout][:], key); i >= 0 {
			return layout, components.Direction(i), true
		}
	}
	return 0, 0, false
}

// Bind gives a direction a key. Whatever had that key gets the direction's old one.
func (m *Keymap) Bind(layout Device, direction components.Direction, key ebiten.Key) {
	if otherLayout, otherDirection, found := m.Find(key); found {
		m[otherLayout][otherDirection] = m[layout][direction]
	}
	m[layout][direction] = key
}

// Steering is a layout's four direction keys.
func (m *Keymap) Steering(layout Device) [len(components.Directions)]ebiten.Key {
	return [len(components.Directions)]ebiten.Key(m[layout][:ActionKey])
}

// Names is the keymap for the settings.
func (m *Keymap) Names() (names KeyNames) {
	defaults := DefaultKeymap()
	for layout := range m {
		for direction, key := range m[layout] {
			if key != defaults[layout][direction] {
				names[layout][direction] = key.String()
			}
		}
	}
	return names
}

// ParseKeymap is the inverse of Names. It tells reject of each name that it
// cannot use, and uses the rest.
func ParseKeymap(names KeyNames, reject func(layout, direction int, cause error)) Keymap {
	keymap := DefaultKeymap()
	var named []ebiten.Key
	bind := func(layout, direction int) {
		var key ebiten.Key
		switch name := names[layout][direction]; {
		case name == "":
		case key.UnmarshalText([]byte(name)) != nil:
			reject(layout, direction, lang.Errorf("%q is not the name of a key, such as W, ArrowUp or Numpad8", name))
		case Reserved(key):
			reject(layout, direction, lang.Errorf("%s cannot be bound, because the game uses it", key))
		case slices.Contains(named, key):
			reject(layout, direction, lang.Errorf("%s is bound twice", key))
		default:
			named = append(named, key)
			keymap.Bind(Device(layout), components.Direction(direction), key)
		}
	}
	for layout := range names {
		for direction := range components.Directions {
			bind(layout, direction)
		}
	}
	for layout := range names { // last, so that a key that is named for both steers
		bind(layout, int(ActionKey))
	}
	return keymap
}

// Label names a layout's keys in the order up, left, down, right: "W A S D", or
// "Z Q S D" on a French keyboard.
func (m *Keymap) Label(layout Device) string {
	var labels []string
	for _, direction := range [...]components.Direction{components.Up, components.Left, components.Down, components.Right} {
		labels = append(labels, KeyLabel(m[layout][direction]))
	}
	label := strings.Join(labels, " ")
	if strings.Count(label, numpadLabel) == len(labels) {
		return numpadLabel + strings.ReplaceAll(label, numpadLabel, "")
	}
	return label
}
