package sprite

import (
	"image"
	"image/draw"

	"snake/internal/theme"
)

// Icon is the game's icon, size pixels square.
func Icon(size int) *image.RGBA {
	icon := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(icon, icon.Rect, Named("icon").Paint(Options{Theme: theme.Default(), Size: size}), image.Point{}, draw.Src)
	return icon
}
