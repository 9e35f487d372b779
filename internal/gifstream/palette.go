package gifstream

import (
	"cmp"
	"image/color"
	"slices"
)

const (
	paletteSize = 256
	// negligibleError is an error, as pixels times squared distance, that is not worth a
	// colour. The fewer colours smooth edges have, the better they pack.
	negligibleError = 1500
)

type colorCount struct {
	color.RGBA
	pixels       int
	index        uint8 // of the nearest colour in the palette so far
	squaredError int   // its squared distance from that
}

// quantise gives a palette that starts with a clear colour, and each colour's
// index in it. Each next entry is the colour that is worst served, counting its
// pixels, so large flat areas stay exact and show no trace of what crossed them.
func quantise(counts map[color.RGBA]int) (color.Palette, map[color.RGBA]uint8) {
	colors := make([]colorCount, 0, len(counts))
	for c, pixels := range counts {
		colors = append(colors, colorCount{RGBA: c, pixels: pixels, squaredError: 1 << 18})
	}
	// Sorted, so that the same frames give the same file.
	slices.SortFunc(colors, func(a, b colorCount) int {
		return cmp.Or(cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})

	palette := color.Palette{color.RGBA{}}
	for len(palette) < min(paletteSize, len(colors)+1) {
		worst := &colors[0]
		for i := range colors {
			if s := &colors[i]; s.pixels*s.squaredError > worst.pixels*worst.squaredError {
				worst = s
			}
		}
		if worst.pixels*worst.squaredError < negligibleError {
			break
		}
		for i := range colors {
			if squaredError := distance(colors[i].RGBA, worst.RGBA); squaredError < colors[i].squaredError {
				colors[i].squaredError, colors[i].index = squaredError, uint8(len(palette))
			}
		}
		palette = append(palette, worst.RGBA)
	}

	index := make(map[color.RGBA]uint8, len(colors))
	for _, s := range colors {
		index[s.RGBA] = s.index
	}
	return palette, index
}

func distance(a, b color.RGBA) int {
	r, g, bl := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + bl*bl
}
