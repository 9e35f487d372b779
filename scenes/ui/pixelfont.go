package ui

import (
	"image"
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
	area, source, from, _, ok := bitmapfont.FaceSC.Glyph(fixed.Point26_6{}, r)
	if !ok {
		return &image.Alpha{}
	}
	inked := func(x, y int) bool {
		if !image.Pt(x, y).In(area) {
			return false
		}
		_, _, _, alpha := source.At(x-area.Min.X+from.X, y-area.Min.Y+from.Y).RGBA()
		return alpha > 0
	}

	scale := size / pixelEm
	width := max(scale*0.8, 1)
	if bold {
		width = max(scale*1.02, 1)
	}
	// Level and upright strokes are sharpest with an edge on the window's own pixels.
	place := func(v int) float64 { return math.Round((float64(v)+0.5)*scale-width/2) + width/2 }
	mask := image.NewAlpha(image.Rect(-1, int(place(area.Min.Y)-width)-1, int(place(area.Max.X)+width), int(place(area.Max.Y)+width)))

	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if !inked(x, y) {
				continue
			}
			for _, d := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
				roundCorner := d.X != 0 && d.Y != 0 && (inked(x+d.X, y) || inked(x, y+d.Y))
				if inked(x+d.X, y+d.Y) && !roundCorner {
					penStroke(mask, Point{place(x), place(y)}, Point{place(x + d.X), place(y + d.Y)}, width/2)
				}
			}
		}
	}
	return mask
}

// penStroke adds a line with round ends.
func penStroke(mask *image.Alpha, a, b Point, radius float64) {
	near := image.Rect(int(a.X), int(a.Y), int(b.X), int(b.Y)).Inset(-int(radius) - 2).Intersect(mask.Rect)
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
