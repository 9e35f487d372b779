package gifstream

import (
	"cmp"
	"image/color"
	"slices"
)

const (
	paletteSize = 256
	// unseen is an error, as pixels times squared distance, that is not worth a
	// colour. The fewer colours smooth edges have, the better they pack.
	unseen = 1500
)

type shade struct {
	color.RGBA
	pixels int
	index  uint8 // of the nearest colour in the palette so far
	off    int   // its squared distance from that
}

// quantise gives a palette that starts with a clear colour, and each colour's
// index in it. Each next entry is the colour that is worst served, counting its
// pixels, so large flat areas stay exact and show no trace of what crossed them.
func quantise(counts map[color.RGBA]int) (color.Palette, map[color.RGBA]uint8) {
	shades := make([]shade, 0, len(counts))
	for c, pixels := range counts {
		shades = append(shades, shade{RGBA: c, pixels: pixels, off: 1 << 18})
	}
	// Sorted, so that the same frames give the same file.
	slices.SortFunc(shades, func(a, b shade) int {
		return cmp.Or(cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})

	palette := color.Palette{color.RGBA{}}
	for len(palette) < min(paletteSize, len(shades)+1) {
		worst := &shades[0]
		for i := range shades {
			if s := &shades[i]; s.pixels*s.off > worst.pixels*worst.off {
				worst = s
			}
		}
		if worst.pixels*worst.off < unseen {
			break
		}
		for i := range shades {
			if off := distance(shades[i].RGBA, worst.RGBA); off < shades[i].off {
				shades[i].off, shades[i].index = off, uint8(len(palette))
			}
		}
		palette = append(palette, worst.RGBA)
	}

	index := make(map[color.RGBA]uint8, len(shades))
	for _, s := range shades {
		index[s.RGBA] = s.index
	}
	return palette, index
}

func distance(a, b color.RGBA) int {
	r, g, bl := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + bl*bl
}
