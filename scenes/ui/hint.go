package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
)

// Hint names a key in a footer. It also answers that key, its gamepad button and a click.
type Hint struct {
	label string
	do    func()

	chip      string // set for a Note
	action    controls.Action
	hasAction bool
	key       ebiten.Key
	control   bool
	pad       controls.Buttons
}

// On is the hint for an action such as controls.Back. With no callback it only informs.
func On(action controls.Action, label string, do func()) Hint {
	return Hint{label: label, do: do, action: action, hasAction: true}
}

// Key is the hint for a key and a gamepad button, which may be 0.
func Key(key ebiten.Key, pad controls.Buttons, label string, do func()) Hint {
	return Hint{label: label, do: do, key: key, pad: pad}
}

// Note is a hint that only informs, such as "↑↓ Choose".
func Note(chip, label string) Hint { return Hint{chip: chip, label: label} }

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
	chipHeight   = 24
	chipGap      = 7
	hintGap      = 24
	footerHeight = 46
	// Margin is the space between a page and the sides of the window.
	Margin = 28
	// maxPageWidth keeps a page together on a very wide window.
	maxPageWidth = 1100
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
	return ChipWidth(f.chipOf(h)) + chipGap + Style{Size: Small}.Width(h.label)
}

// Hints shows a line of hints from the left of the area, and answers them.
func (f *Frame) Hints(r Rect, hints ...Hint) {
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
		if h.do != nil && (h.asked(f.In) || f.Clicked(area)) {
			cue := Chose
			if h.hasAction && h.action == controls.Back {
				cue = WentBack
			}
			f.act(cue, h.do)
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
	ink := Ink{Fill: f.Colors.Accent, Text: f.Colors.Background}
	if r.Contains(f.pointer) {
		ink = f.Ink(true)
	}
	if h.asked(f.In) || f.Clicked(r) {
		f.act(Chose, h.do)
	}
	f.Round(r, min(panelRadius, r.H/4), ink.Fill)
	chip, inside := f.chipOf(h), r.Pad(8, 0)
	f.Chip(inside.CutRight(ChipWidth(chip)), chip, ink)
	f.Text(inside, h.label, Style{Bold: true, Align: Center, Color: ink.Text})
}

// CenteredHints is Hints in the middle of the area.
func (f *Frame) CenteredHints(r Rect, hints ...Hint) {
	width := -float64(hintGap)
	for _, h := range hints {
		width += h.Width(f) + hintGap
	}
	f.Hints(r.Centered(min(width, r.W), r.H), hints...)
}

// Footer shows hints along the bottom of the screen, and returns the page above them.
func (f *Frame) Footer(hints ...Hint) Rect {
	page := f.Bounds()
	page = page.Centered(min(page.W-2*Margin, maxPageWidth), page.H)
	f.Hints(page.CutBottom(footerHeight), hints...)
	return page
}

// Page shows a title, and a footer that starts with the way back. It returns the area between them.
func (f *Frame) Page(title string, back func(), hints ...Hint) Rect {
	page := f.Footer(append([]Hint{On(controls.Back, lang.T("Back"), back)}, hints...)...)
	page.CutTop(14)
	f.Text(page.CutTop(52), title, Style{Size: Title, Bold: true})
	page.CutTop(8)
	page.CutBottom(4)
	return page
}
