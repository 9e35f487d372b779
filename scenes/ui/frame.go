package ui

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/theme"
)

// The least size of the screen, in units.
const (
	MinWidth  = 800
	MinHeight = 600
)

// Cue is a moment that deserves a sound.
type Cue uint8

// The cues.
const (
	Moved Cue = iota
	Chose
	WentBack
	Refused
)

// Frame is what a screen describes itself to.
type Frame struct {
	// In is this tick's input. It is empty under a dialog, and once a widget has acted on it.
	In     controls.Input
	Colors theme.Palette
	// OnCue, if set, hears what the widgets do.
	OnCue func(Cue)

	now    time.Time
	size   image.Point
	scale  float64 // pixels a unit
	square bool

	pointer  Point
	grabbed  Point     // where the left button went down
	repeatAt time.Time // when holding it counts as another click
	steadyAt time.Time // when the last change of size is over
	usingPad bool
	action   func()
	labels   map[ebiten.Key]string

	dialog  func(*Frame) // lies over the screen, and takes all of the input
	notices []notice

	marks, drawn []mark
	pictures     []func(*ebiten.Image)
	stale        int // how many more ticks the pictures need redrawing
	overflows    []string
	stamps       stamps
}

// resizeTime is how long a desktop may take to move a window that it has resized.
const resizeTime = 500 * time.Millisecond

var nowhere = Point{-1, -1}

// Run plays one tick of a screen on a window of size pixels.
func (f *Frame) Run(in controls.Input, now time.Time, size image.Point, screen func(*Frame)) {
	f.begin(in, now, size)
	open := f.dialog
	if open != nil {
		f.In = controls.Input{}
	}
	screen(f)
	if open != nil {
		f.In = in
		open(f)
	}
	f.showNotices()
	if f.action != nil {
		f.action()
	}
	if in.Active() && len(f.pictures) > 0 {
		f.moving()
	}
}

func (f *Frame) begin(in controls.Input, now time.Time, size image.Point) {
	if size != f.size && f.size != (image.Point{}) {
		f.steadyAt = now.Add(resizeTime)
	}
	// A window that changes shape slides under a resting pointer, which must not move the focus.
	in.Mouse.Moved = in.Mouse.Moved && !now.Before(f.steadyAt)
	f.In, f.now, f.size, f.action = in, now, size, nil
	f.scale = min(float64(size.X)/MinWidth, float64(size.Y)/MinHeight)
	f.marks, f.pictures, f.overflows = f.marks[:0], f.pictures[:0], f.overflows[:0]
	f.mark(mark{shape: box, area: image.Rectangle{Max: size}, color: f.Colors.Background})

	f.pointer = Point{float64(in.Mouse.At.X) / f.scale, float64(in.Mouse.At.Y) / f.scale}
	if in.Mouse.Left.Pressed {
		f.grabbed, f.repeatAt = f.pointer, now.Add(repeatDelay)
	}
	if len(in.Pressed) > 0 || in.Mouse.Left.Pressed {
		f.usingPad = false
	} else if in.PadPressed(^controls.Buttons(0)) {
		f.usingPad = true
	}
	if in.FocusGained {
		clear(f.labels) // the keyboard's layout may have changed
	}
}

// Changed reports whether the picture differs from the one last drawn.
func (f *Frame) Changed() bool { return f.stale > 0 || !slices.Equal(f.marks, f.drawn) }

// moving asks for this tick's picture and the next, which shows where things came to rest.
func (f *Frame) moving() { f.stale = 2 }

// Bounds is the whole screen.
func (f *Frame) Bounds() Rect {
	return Rect{W: float64(f.size.X) / f.scale, H: float64(f.size.Y) / f.scale}
}

// Pixels is where an area lies in the window.
func (f *Frame) Pixels(r Rect) image.Rectangle {
	return image.Rect(f.pixels(r.X), f.pixels(r.Y), f.pixels(r.X+r.W), f.pixels(r.Y+r.H))
}

// Units is the area that some pixels of the window cover.
func (f *Frame) Units(r image.Rectangle) Rect {
	return Rect{float64(r.Min.X) / f.scale, float64(r.Min.Y) / f.scale, float64(r.Dx()) / f.scale, float64(r.Dy()) / f.scale}
}

func (f *Frame) pixels(units float64) int { return int(math.Round(units * f.scale)) }

// Pointer is where the mouse is.
func (f *Frame) Pointer() Point { return f.pointer }

// Clicked reports whether the left button went down in the area in this tick.
func (f *Frame) Clicked(r Rect) bool { return f.In.Mouse.Left.Pressed && r.Contains(f.pointer) }

// Dragged reports whether the left button went down in the area and is still
// down, and how far across the area the pointer is, from 0 to 1 each way.
func (f *Frame) Dragged(r Rect) (across Point, ok bool) {
	if left := f.In.Mouse.Left; !left.Pressed && !left.Held || !r.Contains(f.grabbed) {
		return Point{}, false
	}
	return Point{clamp((f.pointer.X-r.X)/r.W, 0, 1), clamp((f.pointer.Y-r.Y)/r.H, 0, 1)}, true
}

const (
	repeatDelay = 400 * time.Millisecond
	repeatEvery = 60 * time.Millisecond
)

// heldOn is Clicked with auto-repeat.
func (f *Frame) heldOn(r Rect) bool {
	if _, held := f.Dragged(r); held && f.now.After(f.repeatAt) {
		f.repeatAt = f.now.Add(repeatEvery)
		return true
	}
	return f.Clicked(r)
}

func (f *Frame) entered(r Rect) bool {
	return f.In.Mouse.Moved && !f.In.Mouse.Left.Held && r.Contains(f.pointer) || f.Clicked(r)
}

// act spends this tick's input on a callback.
func (f *Frame) act(cue Cue, action func()) {
	if cue != Moved {
		f.grabbed = nowhere // a click that opens a screen must not drag what appears under it
	}
	f.In, f.action = controls.Input{}, action
	f.cue(cue)
}

func (f *Frame) cue(cue Cue) {
	if f.OnCue != nil {
		f.OnCue(cue)
	}
}

// Label is a text on the screen, and the pixels that it covers.
type Label struct {
	Text string
	Area image.Rectangle
}

// Labels lists the texts of the last tick, from the back to the front.
func (f *Frame) Labels() []Label {
	var labels []Label
	for _, m := range f.marks {
		if m.shape == letters {
			labels = append(labels, Label{m.text, m.area})
		}
	}
	return labels
}

// Overflows lists the texts of the last tick that were cut short to fit.
func (f *Frame) Overflows() []string { return f.overflows }

func clamp[T int | float64](value, least, most T) T { return max(least, min(value, most)) }
