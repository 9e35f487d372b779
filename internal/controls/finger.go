package controls

import (
	"image"
	"slices"

	"snake/components"
)

// Finger is one finger on a touchscreen in one tick. Its places are in pixels.
type Finger struct {
	From, At image.Point
	Moved    image.Point // in this tick
	// A quick tap is both Pressed and Released.
	Pressed, Released bool
	// Strayed is set once it has gone too far for a tap, and Sideways if it set off to the left or right.
	Strayed, Sideways bool
	Swipes            []components.Direction // made in this tick, in order

	// Device is the half of the screen where it came down, and OnButton whether that was on the device's action button.
	Device   Device
	OnButton bool
}

// Tapped reports whether the finger was lifted in this tick from where it came down.
func (f Finger) Tapped() bool { return f.Released && !f.Strayed }

func (f Finger) of(device Device) bool { return device == Touchscreen || device == f.Device }

// Tap is the Input of a tick in which a finger came down on a point and was lifted.
func Tap(at image.Point) Input {
	return Input{Fingers: []Finger{{From: at, At: at, Pressed: true, Released: true}}}
}

// Touch is one thing that a finger did.
type Touch struct {
	Finger int // any number that the other fingers do not have
	Phase  Phase
	At     image.Point
}

// Phase is the part of a stroke.
type Phase uint8

// The phases. A stroke is cancelled when the system takes it over.
const (
	TouchBegan Phase = iota
	TouchMoved
	TouchEnded
	TouchCancelled
)

// In CSS pixels: how far a tap may wander, and how far a stroke goes to count as a stick that is pushed fully.
const (
	tapSlop     = 12
	swipeLength = 30
)

// Strokes turns touches into each tick's fingers. The zero Strokes is ready for use.
type Strokes struct {
	waiting []Touch
	strokes []stroke
	fingers []Finger
}

type stroke struct {
	Finger
	id      int
	anchor  image.Point // where the present leg was last measured from
	heading Buttons
}

// Add takes a touch as it happens.
func (s *Strokes) Add(touch Touch) { s.waiting = append(s.waiting, touch) }

// Next gives a tick's fingers, on a screen with so many pixels to a CSS pixel.
// A screen answers one tap a tick, so whatever follows a tap waits for the next.
func (s *Strokes) Next(density float64) []Finger {
	s.strokes = slices.DeleteFunc(s.strokes, func(st stroke) bool { return st.Released })
	for i := range s.strokes {
		st := &s.strokes[i]
		st.Pressed, st.Moved, st.Swipes = false, image.Point{}, nil
	}
	for tapped := false; len(s.waiting) > 0 && !tapped; s.waiting = s.waiting[1:] {
		tapped = s.follow(s.waiting[0], density)
	}
	s.fingers = s.fingers[:0]
	for _, st := range s.strokes {
		s.fingers = append(s.fingers, st.Finger)
	}
	return s.fingers
}

func (s *Strokes) follow(touch Touch, density float64) (tapped bool) {
	if touch.Phase == TouchBegan {
		s.strokes = append(s.strokes, stroke{Finger: Finger{From: touch.At, At: touch.At, Pressed: true}, id: touch.Finger, anchor: touch.At})
		return false
	}
	i := slices.IndexFunc(s.strokes, func(st stroke) bool { return st.id == touch.Finger && !st.Released })
	if i < 0 {
		return false
	}
	st := &s.strokes[i]
	if touch.Phase == TouchCancelled {
		st.Released, st.Strayed = true, true
		return false
	}
	st.moveTo(touch.At, density)
	st.Released = touch.Phase == TouchEnded
	return st.Tapped()
}

func (st *stroke) moveTo(at image.Point, density float64) {
	st.Moved, st.At = st.Moved.Add(at.Sub(st.At)), at
	if way, slop := at.Sub(st.From), tapSlop*density; !st.Strayed && float64(way.X*way.X+way.Y*way.Y) > slop*slop {
		st.Strayed, st.Sideways = true, way.X*way.X > way.Y*way.Y
	}
	// A stroke has a stick's problem: a thumb's arc must not read as a turn, but a corner must.
	leg, length := at.Sub(st.anchor), swipeLength*density
	heading := stickDirection(float64(leg.X)/length, float64(leg.Y)/length, st.heading)
	for _, direction := range components.Directions {
		if heading == padDirection(direction) {
			if heading != st.heading {
				st.Swipes = append(st.Swipes, direction)
			}
			st.anchor, st.heading = at, heading
		}
	}
}
