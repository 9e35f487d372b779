package controls

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

const numpadLabel = "Num "

var shortLabels = map[ebiten.Key]string{
	ebiten.KeyArrowUp:        "↑",
	ebiten.KeyArrowRight:     "→",
	ebiten.KeyArrowDown:      "↓",
	ebiten.KeyArrowLeft:      "←",
	ebiten.KeyShiftLeft:      "L Shift",
	ebiten.KeyShiftRight:     "R Shift",
	ebiten.KeyControlLeft:    "L Ctrl",
	ebiten.KeyControlRight:   "R Ctrl",
	ebiten.KeyNumpadAdd:      numpadLabel + "+",
	ebiten.KeyNumpadSubtract: numpadLabel + "-",
	ebiten.KeyNumpadMultiply: numpadLabel + "*",
	ebiten.KeyNumpadDivide:   numpadLabel + "/",
	ebiten.KeyNumpadDecimal:  numpadLabel + ".",
	ebiten.KeyNumpadEqual:    numpadLabel + "=",
}

// KeyLabel is what is printed on a key of the player's own keyboard.
func KeyLabel(key ebiten.Key) string { return label(key, ebiten.KeyName(key)) }

// label is KeyLabel, given what the system calls the key; for many, nothing.
func label(key ebiten.Key, local string) string {
	if short, ok := shortLabels[key]; ok {
		return short
	}
	if digit, ok := strings.CutPrefix(key.String(), "Numpad"); ok {
		return numpadLabel + digit
	}
	if local != "" {
		return strings.ToUpper(local)
	}
	return strings.TrimPrefix(key.String(), "Digit")
}
