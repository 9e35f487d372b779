package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

const panelRadius = 12

// Panel fills an area with the theme's corners.
func (f *Frame) Panel(r Rect, c color.Color) { f.Round(r, panelRadius, c) }

// Round fills an area with corners of a radius, unless the theme is square. A large radius makes a disc.
func (f *Frame) Round(r Rect, radius float64, c color.Color) { f.Outline(r, radius, 0, c) }

// Outline draws a line of some width just inside the edge of an area. Width 0 fills it.
func (f *Frame) Outline(r Rect, radius, width float64, c color.Color) {
	m := mark{shape: box, area: f.Pixels(r), color: rgba(c)}
	if !f.square {
		m.radius = min(f.pixels(radius), m.area.Dx()/2, m.area.Dy()/2)
	}
	if width > 0 {
		m.stroke = max(f.pixels(width), 1)
	}
	f.mark(m)
}

// Dim veils what has been shown so far in an area.
func (f *Frame) Dim(r Rect) { f.Round(r, 0, Fade(f.Colors.Background, 0.78)) }

// Star draws a five-pointed star in the middle of an area.
func (f *Frame) Star(r Rect, c color.Color) {
	f.mark(mark{shape: star, area: f.Pixels(r.Fit(1, 1)), color: rgba(c)})
}

// Picture lets the screen draw an area itself. The image that draw gets is
// clipped to the area, and keeps the window's coordinates: see its Bounds.
// It is redrawn after any input, and in every tick while moving is true.
func (f *Frame) Picture(r Rect, moving bool, draw func(dst *ebiten.Image)) {
	if moving {
		f.moving()
	}
	f.addPicture(picture, r, draw)
}

// Icon is a still Picture that is not clipped to its area, so that many are drawn in one call.
func (f *Frame) Icon(r Rect, draw func(dst *ebiten.Image, area image.Rectangle)) {
	area := f.Pixels(r)
	f.addPicture(icon, r, func(dst *ebiten.Image) { draw(dst, area) })
}

func (f *Frame) addPicture(kind shape, r Rect, draw func(dst *ebiten.Image)) {
	if area := f.Pixels(r); area.Overlaps(f.clip) {
		f.mark(mark{shape: kind, area: area})
		f.pictures = append(f.pictures, draw)
	}
}

// mark is one thing to draw, in pixels. Equal marks look the same.
type mark struct {
	shape          shape
	area, clip     image.Rectangle
	color          color.RGBA
	radius, stroke int
	text           string
	size           float64 // of the text's em
	bold           bool
}

type shape uint8

const (
	box shape = iota
	star
	letters
	picture
	icon
)

func (f *Frame) mark(m mark) {
	if m.clip = f.clip; m.area.Overlaps(m.clip) {
		f.marks = append(f.marks, m)
	}
}

func (m mark) visible() image.Rectangle { return m.area.Intersect(m.clip) }
