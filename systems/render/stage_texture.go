package render

import (
	"image"
	"image/color"

	"snake/internal/sprite"
)

// texture is a picture that is computed, where a sprite is drawn.
type texture struct {
	paint func(sprite.Options) *image.RGBA
}

func paintEach(width, height int, at func(x, y int) color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetRGBA(x, y, at(x, y))
		}
	}
	return picture
}

var white = color.RGBA{255, 255, 255, 255}

func faded(c color.RGBA, alpha float32) color.RGBA {
	scale := func(channel uint8) uint8 { return uint8(float32(channel)*clamp(alpha) + 0.5) }
	return color.RGBA{scale(c.R), scale(c.G), scale(c.B), scale(c.A)}
}

// radial is a white disc whose opacity depends on the distance, in pixels, inside its rim.
func radial(size int, opacity func(inside float32) float32) *image.RGBA {
	radius := float32(size) / 2
	return paintEach(size, size, func(x, y int) color.RGBA {
		return faded(white, opacity(radius-vec{float32(x) + 0.5 - radius, float32(y) + 0.5 - radius}.length()))
	})
}

// Plain white shapes, to be tinted.
var (
	solidTexture = &texture{func(sprite.Options) *image.RGBA {
		return paintEach(4, 4, func(int, int) color.RGBA { return white })
	}}
	discTexture = &texture{func(o sprite.Options) *image.RGBA {
		return radial(o.Size, func(inside float32) float32 { return inside + 0.5 })
	}}
	ringTexture = &texture{func(o sprite.Options) *image.RGBA {
		half := max(float32(o.Size)/28, 0.7)
		return radial(o.Size, func(inside float32) float32 { return half + 0.5 - abs(inside-half) })
	}}
)
