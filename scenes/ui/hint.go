package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
)

// Hint names a key in a footer. It also answers that key, its gamepad button and a click.
// On a touchscreen it is a button, or nothing if it only informs.
type Hint struct {
	label string
	do    func()

	chip      string // set for a Note
	action    controls.Action
	hasAction bool
	key       ebiten.Key
	control   bool
	pad       controls.Buttons

	main, confirms, keysOnly bool
}

// On is the hint for an action such as controls.Back. With no callback it only informs.
func On(action controls.Action, label string, do func()) Hint {
	return Hint{label: label, do: do, action: action, hasAction: true}
}

// Key is the hint for a key and a gamepad button, which may be 0.
func Key(key ebiten.Key, pad controls.Buttons, label string, do func()) Hint {
	return Hint{label: label, do: do, key: key, pad: pad}
}

// Note is a hint that only informs, such as "↑ ↓ Move".
func Note(chip, label string) Hint { return Hint{chip: chip, label: label} }

// Choose is the hint for a List or Grid that inspects. On a touchscreen it is the main button, and chooses what has the focus.
func Choose(label string) Hint {
	return Hint{label: label, action: controls.Confirm, hasAction: true, main: true, confirms: true}
}

// Main makes the hint's button stand out on a touchscreen.
func (h Hint) Main() Hint {
	h.main = true
	return h
}

// KeysOnly leaves the hint off a touchscreen. Its key still works.
func (h Hint) KeysOnly() Hint {
	h.keysOnly = true
	return h
}

func (h Hint) cue() Cue {
	if h.hasAction && h.action == controls.Back {
		return WentBack
	}
	return Chose
}

// Control is the hint with Ctrl held.
func (h Hint) Control() Hint {
	h.control = true
	return h
}

func (h Hint) asked(in controls.Input) bool {
	if h.hasAction {
		return in.Did(h.action)
	}
	if h.control {
		return in.KeyPressed(h.key) && in.Control && !in.Alt || in.PadPressed(h.pad)
	}
	return pressed(in, h.key) || in.PadPressed(h.pad)
}

var actionChips = map[controls.Action]struct{ key, pad string }{
	controls.Up: {"↑", "↑"}, controls.Right: {"→", "→"}, controls.Down: {"↓", "↓"}, controls.Left: {"←", "←"},
	controls.Confirm: {"Enter", "A"}, controls.Back: {"Esc", "B"}, controls.Pause: {"Esc", "Start"},
	controls.Fullscreen: {"F11", "F11"},
}

var padChips = map[controls.Buttons]string{
	controls.PadA: "A", controls.PadB: "B", controls.PadX: "X", controls.PadY: "Y",
	controls.PadLeftShoulder: "LB", controls.PadRightShoulder: "RB",
	controls.PadLeftTrigger: "LT", controls.PadRightTrigger: "RT", controls.PadRightStick: "RS",
	controls.PadSelect: "Select", controls.PadStart: "Start",
}

// chipOf names the hint's key, or its button if a gamepad was used last.
func (f *Frame) chipOf(h Hint) string {
	switch {
	case h.chip != "":
		return h.chip
	case h.hasAction && f.usingPad:
		return actionChips[h.action].pad
	case h.hasAction:
		return actionChips[h.action].key
	case f.usingPad && padChips[h.pad] != "":
		return padChips[h.pad]
	case h.control:
		return "Ctrl+" + f.keyLabel(h.key)
	}
	return f.keyLabel(h.key)
}

// keyLabel remembers labels, since asking for one waits for the main thread.
func (f *Frame) keyLabel(key ebiten.Key) string {
	if ebiten.KeyDigit0 <= key && key <= ebiten.KeyDigit9 {
		return "0123456789"[key-ebiten.KeyDigit0:][:1] // AZERTY calls them & é " and so on
	}
	if key == ebiten.KeyDelete {
		return "Del" // or its hint would read "Delete Delete"
	}
	label, ok := f.labels[key]
	if !ok {
		if f.labels == nil {
			f.labels = map[ebiten.Key]string{}
		}
		label = controls.KeyLabel(key)
		f.labels[key] = label
	}
	return label
}

const (
	chipHeight = 24
	chipGap    = 7
	hintGap    = 24
)

var chipStyle = Style{Size: Small, Bold: true, Align: Center}

// ChipWidth is how wide Chip draws the text.
func ChipWidth(text string) float64 { return max(chipStyle.Width(text)+14, chipHeight+2) }

// Chip shows the name of a key in the middle of an area.
func (f *Frame) Chip(r Rect, text string, ink Ink) {
	r = r.Centered(ChipWidth(text), chipHeight)
	f.Round(r, 6, ink.well())
	style := chipStyle
	style.Color = ink.Text
	f.Text(r, text, style)
}

// Width is the room that the hint takes.
func (h Hint) Width(f *Frame) float64 {
	if f.Touch() {
		if !h.tappable() {
			return 0
		}
		return h.buttonWidth()
	}
	return ChipWidth(f.chipOf(h)) + chipGap + Style{Size: Small}.Width(h.label)
}

// Hints shows a line of hints from the left of the area, and answers them.
func (f *Frame) Hints(r Rect, hints ...Hint) {
	for _, h := range hints {
		if h.do != nil && h.asked(f.In) {
			f.act(h.cue(), h.do)
		}
	}
	if f.Touch() {
		f.showButtons(r, hints)
		return
	}
	style, spare := Style{Size: Small}, r.W
	for _, h := range hints {
		spare -= h.Width(f)
	}
	gap := clamp(spare/float64(max(len(hints)-1, 1)), hintGap/3, hintGap)
	for _, h := range hints {
		chip := f.chipOf(h)
		area := r.CutLeft(h.Width(f))
		r.CutLeft(gap)
		hovered := h.do != nil && area.Contains(f.pointer)
		if h.do != nil && f.Clicked(area) {
			f.act(h.cue(), h.do)
		}
		ink := f.bareInk()
		if hovered {
			ink = f.Ink(true)
		}
		f.Chip(area.CutLeft(ChipWidth(chip)), chip, ink)
		area.CutLeft(chipGap)
		style.Color = f.Colors.Muted
		f.Text(area, h.label, style)
	}
}

// Button shows a hint as a screen's main button, and answers it.
func (f *Frame) Button(r Rect, h Hint) {
	ink := f.mainInk()
	if r.Contains(f.pointer) {
		ink = f.Ink(true)
	}
	if h.asked(f.In) || f.Clicked(r) {
		f.act(Chose, h.do)
	}
	f.Round(r, min(panelRadius, r.H/4), ink.Fill)
	inside := r.Pad(8, 0)
	if !f.Touch() {
		chip := f.chipOf(h)
		f.Chip(inside.CutRight(ChipWidth(chip)), chip, ink)
	}
	f.Text(inside, h.label, Style{Bold: true, Align: Center, Color: ink.Text})
}

// CenteredHints is Hints in the middle of the area.
func (f *Frame) CenteredHints(r Rect, hints ...Hint) {
	width := -float64(hintGap)
	for _, h := range hints {
		width += h.Width(f) + hintGap
	}
	if f.Touch() {
		width = r.W
	}
	f.Hints(r.Centered(min(width, r.W), r.H), hints...)
}

// CutHints shows hints at the bottom of an area, and cuts the room that they take from it.
func (f *Frame) CutHints(area *Rect, hints ...Hint) {
	if f.Touch() {
		f.Hints(area.CutBottom(buttonsHeight(area.W, hints)), hints...)
	} else {
		f.CenteredHints(area.CutBottom(ActionsHeight), hints...)
	}
}
