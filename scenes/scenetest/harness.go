// Package scenetest plays screens in tests, with no window. A [Harness] presses keys,
// clicks on texts and lets made-up time pass, and then reads the texts on the screen.
//
// It holds the whole game, so a screen's tests are in an external test package.
package scenetest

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
	"snake/scenes"
	"snake/scenes/shell"
)

// Harness plays the game on a made-up clock and a folder of its own.
// The language is shared by the whole program, so its tests cannot be parallel.
type Harness struct {
	*scenes.Game
	T         testing.TB
	Dir       string        // the player's folder
	Size      image.Point   // of the window
	Touch     bool          // the window is a touchscreen, with one pixel to a CSS pixel
	TickEvery time.Duration // the time between two ticks

	strokes controls.Strokes
}

// New starts at the menu, in English, in the smallest window.
func New(t testing.TB) *Harness { return NewIn(t, t.TempDir()) }

// NewIn starts the game on a folder, such as that of a harness that has quit.
func NewIn(t testing.TB, dir string) *Harness {
	t.Setenv("LC_ALL", "C")
	h := &Harness{T: t, Dir: dir, Size: shell.MinWindow, TickEvery: time.Second / 60}
	h.Game = scenes.New(store.Open(dir), nil, time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC))
	seed := uint64(0)
	h.Seed = func() uint64 { seed++; return seed }
	t.Cleanup(h.Close)
	if h.Settings.Language == store.SystemLanguage {
		lang.Use(lang.English)
	}
	h.Send(controls.Input{})
	return h
}

// Close is what closing the window does.
func (h *Harness) Close() {
	h.Quit()
	h.Store.Flush()
}

// Relaunch closes the game, and starts it again on the same folder.
func (h *Harness) Relaunch() *Harness {
	h.Close()
	return NewIn(h.T, h.Dir)
}

// Show opens a screen.
func (h *Harness) Show(scene shell.Scene) {
	h.Push(scene)
	h.Send(controls.Input{})
}

// Send plays exactly one tick.
func (h *Harness) Send(in controls.Input) {
	if h.Touch {
		in.Density = 1
	}
	if in.Fingers == nil {
		in.Fingers = h.strokes.Next(1)
	}
	if !h.Done() {
		h.Tick(in, h.Now.Add(h.TickEvery), h.Size)
	}
}

// Input plays a tick for each input, and after each an empty one that shows its outcome.
func (h *Harness) Input(inputs ...controls.Input) {
	for _, in := range inputs {
		h.Send(in)
		h.Send(controls.Input{})
	}
}

// Press presses keys, one after another.
func (h *Harness) Press(keys ...ebiten.Key) {
	for _, key := range keys {
		h.Input(controls.Press(key))
	}
}

// Pad presses buttons of the first gamepad, one after another.
func (h *Harness) Pad(buttons ...controls.Buttons) {
	for _, button := range buttons {
		h.Input(controls.PressPad(0, button))
	}
}

// Type types a text.
func (h *Harness) Type(text string) { h.Input(controls.Input{Text: []rune(text)}) }

// Click clicks the frontmost text that is exactly this one.
func (h *Harness) Click(text string) {
	h.T.Helper()
	h.Input(controls.Click(h.Find(text)))
}

// Find gives the middle of the frontmost text that is exactly this one, on one line or two.
func (h *Harness) Find(text string) image.Point {
	h.T.Helper()
	below := ""
	for _, label := range slices.Backward(h.Frame.Labels()) {
		if label.Text == text || label.Text+" "+below == text {
			return label.Area.Min.Add(label.Area.Max).Div(2)
		}
		below = label.Text
	}
	h.T.Fatalf("no %q in: %s", text, h.Text())
	return image.Point{}
}

// Wait lets time pass, a tick at a time.
func (h *Harness) Wait(d time.Duration) {
	for end := h.Now.Add(d); h.Now.Before(end) && !h.Done(); {
		h.Send(controls.Input{})
	}
}

// Text is all the text on the screen, joined by spaces.
func (h *Harness) Text() string {
	var texts []string
	for _, label := range h.Frame.Labels() {
		texts = append(texts, label.Text)
	}
	return strings.Join(texts, " ")
}

// Shows reports whether a text is on the screen.
func (h *Harness) Shows(text string) bool { return strings.Contains(h.Text(), text) }

// Want fails unless the screen shows all of the texts.
func (h *Harness) Want(texts ...string) {
	h.T.Helper()
	for _, text := range texts {
		if !h.Shows(text) {
			h.T.Fatalf("no %q in: %s", text, h.Text())
		}
	}
}

// Until plays ticks until something holds, for ten minutes of the game's time at most.
func (h *Harness) Until(done func() bool) {
	h.T.Helper()
	for end := h.Now.Add(10 * time.Minute); !done(); h.Send(controls.Input{}) {
		if h.Now.After(end) {
			h.T.Fatalf("still waiting at: %s", h.Text())
		}
	}
}

// UntilShown waits for a text that comes from work in the background.
func (h *Harness) UntilShown(text string) {
	h.T.Helper()
	h.Send(controls.Input{}) // the last tick's texts may be out of date
	h.Until(func() bool {
		time.Sleep(100 * time.Microsecond)
		return h.Shows(text)
	})
}
