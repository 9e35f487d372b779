package controls

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/lang"
)

// Keymap holds the key of each keyboard layout and direction. Keys are physical
// positions, so Caps Lock and the system's layout change nothing. No key is in
// it twice.
type Keymap [len(Layouts)][len(components.Directions)]ebiten.Key

// DefaultKeymap is the keys before any rebinding.
func DefaultKeymap() Keymap {
	return Keymap{
		WASD:   {ebiten.KeyW, ebiten.KeyD, ebiten.KeyS, ebiten.KeyA},
		Arrows: {ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft},
		IJKL:   {ebiten.KeyI, ebiten.KeyL, ebiten.KeyK, ebiten.KeyJ},
		Numpad: {ebiten.KeyNumpad8, ebiten.KeyNumpad6, ebiten.KeyNumpad5, ebiten.KeyNumpad4},
	}
}

// Reserved reports whether the game needs a key for something other than steering.
func Reserved(key ebiten.Key) bool {
	for _, action := range actions[Confirm:] {
		if slices.Contains(action.keys, key) {
			return true
		}
	}
	return key == ebiten.KeyAltLeft || key == ebiten.KeyAltRight || isEitherSide(key)
}

// Find tells which layout and direction a key steers.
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

// Names is the keymap as the settings hold it: a name for each key that is not
// the default, and "" for the rest.
func (m *Keymap) Names() (names [4][4]string) {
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
func ParseKeymap(names [4][4]string, reject func(layout, direction int, cause error)) Keymap {
	keymap := DefaultKeymap()
	var named []ebiten.Key
	for layout := range names {
		for direction, name := range names[layout] {
			var key ebiten.Key
			switch {
			case name == "":
			case key.UnmarshalText([]byte(name)) != nil:
				reject(layout, direction, lang.Errorf("%q is not the name of a key, such as W, ArrowUp or Numpad8", name))
			case Reserved(key):
				reject(layout, direction, lang.Errorf("%s cannot steer, because the game uses it", key))
			case slices.Contains(named, key):
				reject(layout, direction, lang.Errorf("%s is bound twice", key))
			default:
				named = append(named, key)
				keymap.Bind(Device(layout), components.Direction(direction), key)
			}
		}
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
