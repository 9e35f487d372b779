package ui

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
)

// On a touchscreen a unit is at least a CSS pixel, unless the screen is smaller than LeastUpright or LeastSideways.
const (
	// Fingertip is the least width and height of anything that can be tapped.
	Fingertip = 44
	// TouchRow is the room for a row that can be tapped, with the gap below it.
	TouchRow = Fingertip + rowGap
)

// The least sizes of a touchscreen, in units.
var (
	LeastUpright  = image.Pt(360, 640)
	LeastSideways = image.Pt(MinWidth, 360)
)

// touchState is what a Frame keeps for a touchscreen.
type touchState struct {
	density   float64
	finger    controls.Finger // the one that stands for the mouse
	hasFinger bool
	tapSpent  bool // by what the finger did while it was down
	confirm   bool // a tap on the main button stands for Enter in the next tick
	buttons   []actionButton
	ignored   []image.Point // where those fingers came down that can no longer tap or scroll
}

type actionButton struct {
	area   Rect
	device controls.Device
}

// Touch reports whether the screen is laid out for fingers: with large targets, and no names of keys.
func (f *Frame) Touch() bool { return f.density > 0 }

// Upright reports whether it is a touchscreen that is taller than it is wide.
func (f *Frame) Upright() bool { return f.Touch() && f.size.Y > f.size.X }

// Low reports whether the screen has less than MinHeight, as a phone has on its side.
func (f *Frame) Low() bool { return f.Bounds().H < MinHeight-slack }

// Target is a length of something that takes clicks, made large enough for a finger where there is one.
func (f *Frame) Target(length float64) float64 {
	if f.Touch() {
		return max(length, Fingertip)
	}
	return length
}

// scaleOf is the pixels in a unit.
func (f *Frame) scaleOf(size image.Point) float64 {
	fit := func(least image.Point) float64 {
		return min(float64(size.X)/float64(least.X), float64(size.Y)/float64(least.Y))
	}
	if f.Upright() {
		return max(fit(image.Pt(MinHeight, MinWidth)), min(f.density, fit(LeastUpright)))
	}
	return max(fit(image.Pt(MinWidth, MinHeight)), min(f.density, fit(LeastSideways)))
}

// feel gives each finger its device, and makes a tap into a click. A finger clicks when it is lifted, since it may yet scroll.
func (f *Frame) feel() {
	in := &f.In
	if f.confirm {
		in.Pressed, f.confirm = append(slices.Clip(in.Pressed), ebiten.KeyEnter), false
	}
	if f.hasFinger = false; f.Touch() && !in.Mouse.Moved && in.Mouse.Left == (controls.MouseButton{}) {
		f.pointer = nowhere
	}
	f.ignored = slices.DeleteFunc(f.ignored, func(from image.Point) bool {
		return !slices.ContainsFunc(in.Fingers, func(finger controls.Finger) bool { return finger.From == from && !finger.Pressed })
	})
	for i := range in.Fingers {
		finger := &in.Fingers[i]
		if f.assign(finger); finger.OnButton {
			f.ignore(*finger) // the button may go while it is held
		}
		if !slices.Contains(f.ignored, finger.From) && (!f.hasFinger || finger.Tapped()) {
			f.finger, f.hasFinger = *finger, true
		}
	}
	if f.buttons = f.buttons[:0]; !f.hasFinger {
		return
	}
	f.pointer, f.usingPad = f.unitsAt(f.finger.At), false
	if f.finger.Pressed {
		f.grabbed, f.repeatAt, f.tapSpent = f.unitsAt(f.finger.From), f.now.Add(repeatDelay), false
	}
	if f.finger.Tapped() && !f.tapSpent {
		in.Mouse = controls.Click(f.finger.At).Mouse
	}
}

func (f *Frame) assign(finger *controls.Finger) {
	from := f.unitsAt(finger.From)
	if finger.Device = controls.SecondHalf; f.Half(controls.FirstHalf).Contains(from) {
		finger.Device = controls.FirstHalf
	}
	for _, button := range f.buttons {
		if button.area.Contains(from) {
			finger.Device, finger.OnButton = button.device, true
		}
	}
}

// Half is the part of the screen in which swipes belong to controls.FirstHalf, at the bottom or the left, or to controls.SecondHalf.
func (f *Frame) Half(device controls.Device) Rect {
	half := int(controls.FirstHalf - device)
	if f.size.Y > f.size.X {
		return f.Bounds().Row(1-half, 2, 0)
	}
	return f.Bounds().Column(half, 2, 0)
}

// IgnoreFingers keeps the fingers that are down from tapping or scrolling whatever appears under them.
func (f *Frame) IgnoreFingers() {
	for _, finger := range f.In.Fingers {
		f.ignore(finger)
	}
}

func (f *Frame) ignore(finger controls.Finger) {
	if !slices.Contains(f.ignored, finger.From) {
		f.ignored = append(f.ignored, finger.From)
	}
}

// spendTap keeps the finger that is down from clicking.
func (f *Frame) spendTap() { f.tapSpent, f.In.Mouse = true, controls.Mouse{} }

// resting reports whether a finger is down in the area, and would tap it if it were lifted.
func (f *Frame) resting(r Rect) bool {
	return f.hasFinger && !f.finger.Released && !f.finger.Strayed && !f.tapSpent && f.under(r, f.grabbed)
}

// sliding reports whether a finger came down in the area and set off along it.
func (f *Frame) sliding(r Rect, sideways bool) bool {
	return f.hasFinger && f.finger.Strayed && f.finger.Sideways == sideways && f.under(r, f.grabbed)
}

// ActionButton shows the action button of a touch device. It counts from the moment
// that it is touched, as Input.ActionButton tells, and a finger on it does not steer.
func (f *Frame) ActionButton(r Rect, device controls.Device, label string) {
	f.buttons = append(f.buttons, actionButton{r, device})
	f.target(r)
	_, held := f.In.ActionButton(nil, device)
	ink := Ink{Fill: Fade(f.Colors.Accent, 0.85), Text: f.Colors.Background}
	if held {
		ink = f.Ink(true)
	}
	f.Round(r, r.H/2, ink.Fill)
	f.Text(r.Pad(6, 0), label, Style{Size: Medium, Bold: true, Align: Center, Color: ink.Text})
}
