package controls

import "time"

// focusClickTime is how long after the focus a desktop may deliver the click that gave it.
const focusClickTime = 200 * time.Millisecond

// FocusFilter hides the click that focuses the window, and the pointer's way
// to that click, so that neither acts on what lies under it. The zero FocusFilter is ready for use.
type FocusFilter struct {
	away     bool      // the focus was lost, and neither it nor a click has come since
	gainedAt time.Time // when the focus came; zero once the click has
	holding  bool      // the hidden click's button is still down
}

// Filter gives a tick's input without that click. Call it for every tick.
func (f *FocusFilter) Filter(in Input, now time.Time) Input {
	if in.FocusGained {
		f.gainedAt = now
	}
	if in.FocusLost || in.FocusGained {
		f.away = in.FocusLost
	}
	if !f.away && now.Sub(f.gainedAt) > focusClickTime && !f.holding {
		return in
	}
	mouse := in.Mouse
	if mouse.Left.Pressed || mouse.Right.Pressed {
		f.away, f.gainedAt = false, time.Time{}
	}
	f.holding = mouse.Left.Held || mouse.Right.Held
	in.Mouse = Mouse{At: mouse.At, Wheel: mouse.Wheel}
	return in
}
