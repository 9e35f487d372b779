package scenetest

import (
	"image"
	"regexp"
	"slices"
	"strings"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

var (
	windows      = []image.Point{shell.MinWindow, {2560, 1440}}
	touchscreens = []image.Point{Phone, {Phone.Y, Phone.X}, ui.LeastUpright, ui.LeastSideways, {820, 1180}, {1180, 820}}

	keyboardWords = regexp.MustCompile(`\b(Enter|Esc|Ctrl|Shift|Tab|F11|W A S D|[Pp]ress|[Cc]lick|arrow keys?|mouse)\b|↑ [←↓]|← →`)
)

// WantFits fails if the screen cuts any text short, in any language, in a narrow or a wide window. On phones and
// tablets, held either way, it also fails for any other of ui.Frame's Faults, and for words about a keyboard.
func (h *Harness) WantFits() {
	h.T.Helper()
	h.wantFits(touchscreens)
}

// WantFitsWindows is WantFits for a screen that no touchscreen leads to.
func (h *Harness) WantFitsWindows() {
	h.T.Helper()
	h.wantFits(nil)
}

func (h *Harness) wantFits(touchscreens []image.Point) {
	h.T.Helper()
	size, touch, tickEvery := h.Size, h.Touch, h.TickEvery
	for _, language := range lang.All() {
		lang.Use(language.Code)
		h.Touch, h.TickEvery = false, tickEvery
		for _, h.Size = range windows {
			h.Send(controls.Input{})
			h.wantNone(language.Code, h.Frame.Overflows())
		}
		h.Touch, h.TickEvery = true, 0
		for _, h.Size = range touchscreens {
			h.Send(controls.Input{})
			h.wantNone(language.Code, append(h.Frame.Faults(), keyboardWords.FindAllString(h.Text(), -1)...))
		}
	}
	lang.Use(lang.English)
	h.Size, h.Touch, h.TickEvery = size, touch, tickEvery
	h.Send(controls.Input{})
}

func (h *Harness) wantNone(language string, faults []string) {
	if h.T.Helper(); len(faults) > 0 {
		h.T.Errorf("in %s at %v these do not fit: %s", language, h.Size, strings.Join(faults, "; "))
	}
}

// HiddenBy shows a notice of one line, and gives the texts that it lies on.
func (h *Harness) HiddenBy(notice string) (texts []string) {
	h.Notify(notice)
	h.Wait(h.TickEvery)
	labels := h.Frame.Labels()
	at := slices.IndexFunc(labels, func(l ui.Label) bool { return l.Text == notice })
	for _, under := range labels[:at] {
		if labels[at].Area.Inset(-8).Overlaps(under.Area) {
			texts = append(texts, under.Text)
		}
	}
	return texts
}
