package e2e

import (
	"image"
	"image/color"
	"slices"
)

// largest is the box round the largest connected patch of any of the colours, give or take their shading.
func largest(picture *image.RGBA, area image.Rectangle, shading uint8, colors ...color.RGBA) (box image.Rectangle) {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= shading }
	seen, most := image.NewAlpha(area), 0
	var patch []image.Point
	take := func(at image.Point) {
		if !at.In(area) || seen.AlphaAt(at.X, at.Y).A != 0 {
			return
		}
		seen.SetAlpha(at.X, at.Y, color.Alpha{A: 1})
		got := picture.RGBAAt(at.X, at.Y)
		if slices.ContainsFunc(colors, func(c color.RGBA) bool { return near(got.R, c.R) && near(got.G, c.G) && near(got.B, c.B) }) {
			patch = append(patch, at)
		}
	}
	for i := range area.Dx() * area.Dy() {
		var bounds image.Rectangle
		patch = patch[:0]
		take(area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())))
		for next := 0; next < len(patch); next++ {
			at := patch[next]
			bounds = bounds.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
			for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				take(at.Add(side))
			}
		}
		if len(patch) > max(most, speck) {
			box, most = bounds, len(patch)
		}
	}
	return box
}

// speck is a number of pixels that the edge of a letter can match by chance.
const speck = 12
