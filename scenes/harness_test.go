package scenes

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/store"
)

// harness plays the App with no window, on a made-up clock and an empty folder.
// The language is shared by the whole program, so these tests are not parallel.
type harness struct {
	*App
	t     testing.TB
	dir   string
	size  image.Point
	every time.Duration // between ticks
}

// newHarness starts at the menu, in English, in the least window.
func newHarness(t testing.TB) *harness { return harnessIn(t, t.TempDir()) }

// harnessIn starts the game on a folder, such as that of a harness that has quit.
func harnessIn(t testing.TB, dir string) *harness {
	t.Setenv("LC_ALL", "C")
	h := &harness{t: t, dir: dir, size: leastWindow, every: time.Second / 60}
	h.App = newApp(store.Open(dir), nil, time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC))
	seed := uint64(0)
	h.Seed = func() uint64 { seed++; return seed }
	t.Cleanup(h.close)
	if h.Settings.Language == store.SystemLanguage {
		lang.Use(lang.English)
	}
	h.send(controls.Input{})
	return h
}

// close is what closing the window does.
func (h *harness) close() {
	h.Quit()
	h.Store.Flush()
}

// show opens a screen.
func (h *harness) show(scene Scene) {
	h.Push(scene)
	h.send(controls.Input{})
}

// send plays exactly one tick.
func (h *harness) send(in controls.Input) {
	if !h.done() {
		h.tick(in, h.Now.Add(h.every), h.size)
	}
}

// input plays a tick for each input, and after each an empty one that shows its outcome.
func (h *harness) input(inputs ...controls.Input) {
	for _, in := range inputs {
		h.send(in)
		h.send(controls.Input{})
	}
}

// press presses keys, one after another.
func (h *harness) press(keys ...ebiten.Key) {
	for _, key := range keys {
		h.input(controls.Press(key))
	}
}

// pad presses buttons of the first gamepad, one after another.
func (h *harness) pad(buttons ...controls.Buttons) {
	for _, button := range buttons {
		h.input(controls.PressPad(0, button))
	}
}

// write types a text.
func (h *harness) write(text string) { h.input(controls.Input{Text: []rune(text)}) }

// click clicks the frontmost text that reads so.
func (h *harness) click(text string) {
	h.t.Helper()
	h.input(controls.Click(h.find(text)))
}

// find gives the middle of the frontmost text that reads so.
func (h *harness) find(text string) image.Point {
	h.t.Helper()
	for _, label := range slices.Backward(h.frame.Labels()) {
		if label.Text == text {
			return label.Area.Min.Add(label.Area.Max).Div(2)
		}
	}
	h.t.Fatalf("no %q in: %s", text, h.screen())
	return image.Point{}
}

// wait lets time pass, a tick at a time.
func (h *harness) wait(d time.Duration) {
	for end := h.Now.Add(d); h.Now.Before(end) && !h.done(); {
		h.send(controls.Input{})
	}
}

// screen is all the text on the screen, joined by spaces.
func (h *harness) screen() string {
	var texts []string
	for _, label := range h.frame.Labels() {
		texts = append(texts, label.Text)
	}
	return strings.Join(texts, " ")
}

func (h *harness) shows(text string) bool { return strings.Contains(h.screen(), text) }

// want fails unless the screen shows all of the texts.
func (h *harness) want(texts ...string) {
	h.t.Helper()
	for _, text := range texts {
		if !h.shows(text) {
			h.t.Fatalf("no %q in: %s", text, h.screen())
		}
	}
}

// wantFits fails if the screen cuts any text short, in any language, in a narrow or a wide window.
func (h *harness) wantFits() {
	h.t.Helper()
	size := h.size
	for _, language := range lang.All() {
		lang.Use(language.Code)
		for _, h.size = range []image.Point{leastWindow, {2560, 1440}} {
			h.send(controls.Input{})
			if cut := h.frame.Overflows(); len(cut) > 0 {
				h.t.Errorf("in %s at %v these do not fit: %q", language.Code, h.size, cut)
			}
		}
	}
	lang.Use(lang.English)
	h.size = size
	h.send(controls.Input{})
}
