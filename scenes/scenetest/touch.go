package scenetest

import (
	"image"
	"slices"

	"snake/components"
	"snake/internal/controls"
	"snake/scenes/ui"
)

// Phone is the size of a usual phone, upright.
var Phone = image.Pt(390, 844)

// UsePhone makes the window a phone's screen, with a stand-in for its keyboard.
func (h *Harness) UsePhone() *Keyboard {
	keyboard := &Keyboard{}
	h.Size, h.Touch, h.Frame.Keyboard = Phone, true, keyboard
	h.Send(controls.Input{})
	return keyboard
}

// Tap taps the frontmost text that is exactly this one.
func (h *Harness) Tap(text string) {
	h.T.Helper()
	h.TapAt(h.Find(text))
}

// TapAt taps a point, and shows the outcome.
func (h *Harness) TapAt(at image.Point) {
	h.Input(controls.Tap(at), controls.Input{})
}

// ScrollTo drags a finger up from a point until a text is on the screen, above that point.
func (h *Harness) ScrollTo(text string, from image.Point) {
	h.T.Helper()
	there := func(label ui.Label) bool { return label.Text == text && label.Area.Max.Y < from.Y }
	for tries := 0; tries < 200 && !slices.ContainsFunc(h.Frame.Labels(), there); tries++ {
		to := from.Sub(image.Pt(0, ui.Fingertip))
		h.Stroke(from, to, to, to, to, to, to, to, to, to, to) // it rests, so as not to fling
	}
	h.Want(text)
}

// Finger plays a tick in which a finger does one thing.
func (h *Harness) Finger(touch controls.Touch) {
	h.strokes.Add(touch)
	h.Send(controls.Input{})
}

// Stroke moves a finger through some points, one in each tick, and lifts it.
func (h *Harness) Stroke(from image.Point, through ...image.Point) {
	h.Finger(controls.Touch{Phase: controls.TouchBegan, At: from})
	for _, from = range through {
		h.Finger(controls.Touch{Phase: controls.TouchMoved, At: from})
	}
	h.Finger(controls.Touch{Phase: controls.TouchEnded, At: from})
}

// Swipe makes one stroke with a leg in each direction, from a little below and left of the middle of the screen.
func (h *Harness) Swipe(directions ...components.Direction) {
	at := h.Size.Div(2).Add(image.Pt(-ui.Fingertip, ui.Fingertip))
	from, through := at, []image.Point(nil)
	for _, direction := range directions {
		at = at.Add([...]image.Point{{0, -20}, {20, 0}, {0, 20}, {-20, 0}}[direction])
		through = append(through, at)
	}
	h.Stroke(from, through...)
}

// Keyboard stands in for a phone's. A test sets what is Typed while it IsOpen.
type Keyboard struct {
	ui.Typed
	IsOpen bool
}

// Open implements ui.Keyboard.
func (k *Keyboard) Open(text string, _ int) { k.Typed, k.IsOpen = ui.Typed{Text: text}, true }

// Show implements ui.Keyboard.
func (k *Keyboard) Show(image.Rectangle) ui.Typed { return k.Typed }

// Close implements ui.Keyboard.
func (k *Keyboard) Close() { k.IsOpen = false }
