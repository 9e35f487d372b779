//go:build !js

package ui

import (
	"image"
	"sync"

	"golang.org/x/image/font/opentype"
)

// A letter that the Go fonts lack comes from the system's Chinese font, or else from the pixel font.

var systemFonts = map[bool]func() *opentype.Font{
	false: sync.OnceValue(func() *opentype.Font { return firstFont(chineseFonts(false)) }),
	true:  sync.OnceValue(func() *opentype.Font { return firstFont(chineseFonts(true)) }),
}

func fallbackAdvance(r rune) float64 { return pixelAdvance(r) }

func bakeFallback(r rune, size, shift float64, bold bool) *image.Alpha {
	if pixelAdvance(r) == 1 && holds(systemFonts[bold](), r) { // such letters are square in every font, so the layout stands
		return bakeFrom(systemFonts[bold](), r, size, shift)
	}
	return bakePixelLetter(r, size, bold)
}
