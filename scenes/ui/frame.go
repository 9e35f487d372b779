package ui

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/theme"
	"snake/internal/typeface"
)

// The least size of the screen, in units, except on a touchscreen.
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
	// Keyboard, if set, takes the text that Ask asks for.
	Keyboard Keyboard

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
	touchState

	dialog     func(*Frame) // lies over the screen, and takes all of the input
	typing     bool         // the Keyboard is open
	caret      image.Rectangle
	notices    []notice
	noticeArea Rect

	marks, drawn []mark
	pictures     []func(*ebiten.Image)
	stale        int // how many more ticks the pictures need redrawing
	painting     painting
	clip         image.Rectangle
	overflows    []string
	tooSmall     []Rect
	scratch      *ebiten.Image // for pictures that are partly hidden
	stamps       stamps
	texts        []mark // that wait to be drawn
}

// resizeTime is how long a desktop may take to move a window that it has resized.
const resizeTime = 500 * time.Millisecond

var (
	nowhere    = Point{-1, -1}
	everywhere = image.Rect(math.MinInt32, math.MinInt32, math.MaxInt32, math.MaxInt32)
)

// Run plays one tick of a screen on a window of size pixels.
func (f *Frame) Run(in controls.Input, now time.Time, size image.Point, screen func(*Frame)) {
	f.begin(in, now, size)
	open, in, hasFinger := f.dialog, f.In, f.hasFinger
	if open != nil {
		f.In, f.hasFinger = controls.Input{}, false
	}
	screen(f)
	if open != nil {
		f.In, f.hasFinger, f.buttons = in, hasFinger, f.buttons[:0]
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
	f.density = in.Density
	f.scale, f.clip = f.scaleOf(size), everywhere
	f.noticeArea = Rect{}
	f.marks, f.pictures, f.overflows, f.tooSmall = f.marks[:0], f.pictures[:0], f.overflows[:0], f.tooSmall[:0]
	f.mark(mark{shape: box, area: image.Rectangle{Max: size}, color: f.Colors.Background})

	f.pointer = f.unitsAt(in.Mouse.At)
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
	if typeface.Refresh() {
		f.moving()
	}
	f.feel()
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

func (f *Frame) unitsAt(pixel image.Point) Point {
	return Point{float64(pixel.X) / f.scale, float64(pixel.Y) / f.scale}
}

// under reports whether a point is in the part of an area that a Scroll leaves in view.
func (f *Frame) under(r Rect, p Point) bool {
	return r.Contains(p) && image.Pt(f.pixels(p.X), f.pixels(p.Y)).In(f.clip)
}

// Pointer is where the mouse is, or a finger.
func (f *Frame) Pointer() Point { return f.pointer }

// Clicked reports whether the left button went down in the area in this tick, or a finger tapped it.
func (f *Frame) Clicked(r Rect) bool {
	f.target(r)
	return f.In.Mouse.Left.Pressed && f.under(r, f.pointer)
}

// Dragged reports whether the left button went down in the area and is still
// down, and how far across the area the pointer is, from 0 to 1 each way.
// A finger drags if it taps, or sets off along the area's longer side.
func (f *Frame) Dragged(r Rect) (across Point, ok bool) {
	f.target(r)
	if left := f.In.Mouse.Left; (!left.Pressed && !left.Held || !f.under(r, f.grabbed)) && !f.sliding(r, r.W > r.H) {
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
	held := f.In.Mouse.Left.Held && f.under(r, f.grabbed) || f.hasFinger && !f.finger.Strayed && f.under(r, f.grabbed)
	if held && f.now.After(f.repeatAt) {
		f.repeatAt, f.tapSpent = f.now.Add(repeatEvery), true
		return true
	}
	return f.Clicked(r)
}

func (f *Frame) entered(r Rect) bool {
	return f.In.Mouse.Moved && !f.In.Mouse.Left.Held && f.under(r, f.pointer) || f.Clicked(r)
}

// act spends this tick's input on a callback.
func (f *Frame) act(cue Cue, action func()) {
	if cue != Moved {
		f.grabbed = nowhere // a click that opens a screen must not drag what appears under it
	}
	f.In, f.hasFinger, f.action = controls.Input{}, false, action
	f.cue(cue)
}

func (f *Frame) cue(cue Cue) {
	if f.OnCue != nil {
		f.OnCue(cue)
	}
}

func clamp[T int | float64](value, least, most T) T { return max(least, min(value, most)) }
