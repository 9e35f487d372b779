package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/vector"
)

// stamps keeps white shapes that were baked at their size in pixels. Ebitengine
// packs them into one atlas, so a whole screen is one batch.
type stamps map[stampKey]baked

type stampKey struct {
	shape        shape
	size, stroke int
	letter       rune
	bold         bool
	shift        int // of a letter, in parts of a pixel
}

type baked struct {
	image  *ebiten.Image // nil for a space
	offset image.Point
}

const (
	subpixels = 3
	maxStamps = 3000
)

// trim forgets the sizes that resizing the window has left behind.
func (s *stamps) trim() {
	if *s != nil && len(*s) < maxStamps {
		return
	}
	for _, b := range *s {
		if b.image != nil {
			b.image.Deallocate()
		}
	}
	*s = stamps{}
}

func (s stamps) get(key stampKey) baked {
	b, ok := s[key]
	if !ok {
		if mask := key.bake(); !mask.Rect.Empty() {
			b = baked{ebiten.NewImageFromImage(mask), mask.Rect.Min}
		}
		s[key] = b
	}
	return b
}

func (key stampKey) bake() *image.Alpha {
	switch key.shape {
	case letters:
		return typefaceOf(key.bold).bake(key.letter, float64(key.size)/subpixels, float64(key.shift)/subpixels)
	case star:
		return bakeStar(key.size)
	default:
		return bakeCorner(key.size, key.stroke)
	}
}

// bakeCorner is the top left corner of a box. With no radius it is solid.
func bakeCorner(radius, stroke int) *image.Alpha {
	side := max(radius, stroke, 1)
	mask := image.NewAlpha(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			fromCentre := math.Hypot(max(float64(radius-x)-0.5, 0), max(float64(radius-y)-0.5, 0))
			cover := 1.0
			if radius > 0 {
				cover = clamp(float64(radius)-fromCentre+0.5, 0, 1)
			}
			if 0 < stroke && stroke < radius {
				cover -= clamp(float64(radius-stroke)-fromCentre+0.5, 0, 1)
			}
			mask.Pix[mask.PixOffset(x, y)] = uint8(cover * 255)
		}
	}
	return mask
}

func bakeStar(side int) *image.Alpha {
	outline := vector.NewRasterizer(side, side)
	for i := range 10 {
		reach := float64(side) / 2 * [2]float64{1, 0.48}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		x, y := float32(float64(side)/2+reach*sin), float32(float64(side)*0.54-reach*cos)
		if i == 0 {
			outline.MoveTo(x, y)
		} else {
			outline.LineTo(x, y)
		}
	}
	outline.ClosePath()
	mask := image.NewAlpha(outline.Bounds())
	outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
