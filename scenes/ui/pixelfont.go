//go:build !js

package ui

import (
	"image"
	"maps"
	"math"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
)

// pixelEm is the size that the pixel font was drawn for. It unpacks itself when first used.
const pixelEm = 12

func pixelAdvance(r rune) float64 {
	advance, _ := bitmapfont.FaceSC.GlyphAdvance(r)
	return float64(advance) / 64 / pixelEm
}

// bakePixelLetter draws a letter of the pixel font at any size. Enlarged pixels
// would be jagged or blurred, so it takes them as the points of a pen's strokes.
func bakePixelLetter(r rune, size float64, bold bool) *image.Alpha {
	// The font leaves one pixel between letters, which is too little once they are large.
	scale := max(size/pixelEm*0.95, min(size/pixelEm, 1))
	width := max(scale*0.85, 1)
	if bold {
		width = max(scale*1.05, 1)
	}
	// Level and upright strokes are sharpest with an edge on the window's own pixels.
	place := func(v int) float64 { return math.Round((float64(v)+0.5)*scale-width/2) + width/2 }

	joins := strokesOf(r)
	points := make(map[image.Point]Point, len(joins))
	var bounds image.Rectangle
	for dot := range joins {
		p := Point{place(dot.X), place(dot.Y)}
		points[dot], bounds = p, bounds.Union(around(p, p, width))
	}
	if scale > 1.2 {
		points = eased(eased(points, joins), joins)
	}
	mask := image.NewAlpha(bounds)
	for dot, others := range joins {
		penStroke(mask, points[dot], points[dot], width/2)
		for _, other := range others {
			if other.Y > dot.Y || other.Y == dot.Y && other.X > dot.X {
				penStroke(mask, points[dot], points[other], width/2)
			}
		}
	}
	return mask
}

// strokesOf gives, for each inked pixel of a letter, those that the pen goes on to.
func strokesOf(r rune) map[image.Point][]image.Point {
	area, source, from, _, _ := bitmapfont.FaceSC.Glyph(fixed.Point26_6{}, r)
	joins := map[image.Point][]image.Point{}
	for y := range area.Dy() {
		for x := range area.Dx() {
			if _, _, _, alpha := source.At(from.X+x, from.Y+y).RGBA(); alpha > 0 {
				joins[area.Min.Add(image.Pt(x, y))] = nil
			}
		}
	}
	inked := func(x, y int) bool {
		_, ok := joins[image.Pt(x, y)]
		return ok
	}
	for dot := range joins {
		for _, d := range [...]image.Point{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			other := dot.Add(d)
			cutsCorner := d.X != 0 && d.Y != 0 && (inked(other.X, dot.Y) || inked(dot.X, other.Y))
			if inked(other.X, other.Y) && !cutsCorner {
				joins[dot], joins[other] = append(joins[dot], other), append(joins[other], dot)
			}
		}
	}
	return joins
}

// eased turns the stairs of a slanting stroke into a curve. Corners and crossings stay put.
func eased(points map[image.Point]Point, joins map[image.Point][]image.Point) map[image.Point]Point {
	next := maps.Clone(points)
	for dot, others := range joins {
		if len(others) != 2 {
			continue
		}
		in, out := dot.Sub(others[0]), others[1].Sub(dot)
		if slants := in.X*in.Y != 0 || out.X*out.Y != 0; slants && in.X*out.X+in.Y*out.Y > 0 {
			p, a, b := points[dot], points[others[0]], points[others[1]]
			next[dot] = Point{p.X/2 + (a.X+b.X)/4, p.Y/2 + (a.Y+b.Y)/4}
		}
	}
	return next
}

// around is the pixels that a line of some radius may touch.
func around(a, b Point, radius float64) image.Rectangle {
	return image.Rect(int(a.X), int(a.Y), int(b.X), int(b.Y)).Inset(-int(radius) - 2)
}

// penStroke adds a line with round ends.
func penStroke(mask *image.Alpha, a, b Point, radius float64) {
	near := around(a, b, radius).Intersect(mask.Rect)
	dx, dy := b.X-a.X, b.Y-a.Y
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			px, py := float64(x)+0.5-a.X, float64(y)+0.5-a.Y
			along := clamp((px*dx+py*dy)/max(dx*dx+dy*dy, 1e-9), 0, 1)
			px, py = px-along*dx, py-along*dy
			cover := clamp(radius+0.5-math.Sqrt(px*px+py*py), 0, 1)
			at := mask.PixOffset(x, y)
			mask.Pix[at] = max(mask.Pix[at], uint8(cover*255))
		}
	}
}
