package render

import (
	"image"
	"image/color"

	"snake/internal/sprite"
	"snake/internal/theme"
)

// A skin is a snake in cross-section: a column of pixels from outside its edge
// to its spine. Read from the edge inwards, it gives any girth the same outline.
// These are the middles of its columns.
const (
	solidSkin = 1.5
	clearSkin = 4.5 // for a part that can be crossed
	haloSkin  = 7.5 // its shadow or its glow
)

// haloSpread is how far, in cells, a halo reaches past the body.
func haloSpread(t *theme.Theme) float32 {
	if t.Board.Glow {
		return 0.3
	}
	return 0.04
}

var skinTexture = &texture{func(o sprite.Options) *image.RGBA {
	cell, tones := float32(o.Size), o.Own()
	outline, spread := max(cell*0.045, min(cell/12, 1)), cell*haloSpread(o.Theme)
	flank, spine := theme.Mix(tones.Main, tones.Dark, 0.2), theme.Mix(tones.Main, white, 0.12)
	return paintEach(9, int(cell/2+spread)+4, func(x, y int) color.RGBA {
		depth := float32(y) - 0.5 // in pixels inside the edge
		flesh := theme.Mix(flank, spine, float64(easeOut(depth/(cell*bodyGirth))))
		switch column := float32(x/3*3) + 1.5; {
		case column == haloSkin && o.Theme.Board.Glow:
			reach := clamp(depth / (1.3 * spread))
			return faded(tones.Main, 0.5*reach*reach)
		case column == haloSkin:
			return faded(o.Theme.Board.Shadow, smooth(depth/(2*spread+1)))
		case column == clearSkin:
			flesh = faded(tones.Main, 0.4)
		}
		return faded(theme.Mix(tones.Dark, flesh, float64(clamp(depth-outline+0.5))), depth+0.5)
	})
}}
