package scenes

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/match"
	"snake/scenes/ui"
	"snake/systems/render"
)

// ownColor exchanges the first colour with the one that the player chose.
func (a *App) ownColor(color components.Color) components.Color {
	switch chosen := components.Color(a.Settings.Color - 1); color {
	case 0:
		return chosen
	case chosen:
		return 0
	}
	return color
}

// inOwnColor is the setup with its first seat in the colour that the player chose.
func (a *App) inOwnColor(setup match.Setup) match.Setup {
	setup.Seats = slices.Clone(setup.Seats)
	for i := range setup.Seats {
		setup.Seats[i].Color = a.ownColor(setup.Seats[i].Color)
	}
	return setup
}

// showBadge shows a snake's colour and pattern.
func (a *App) showBadge(f *ui.Frame, area ui.Rect, color components.Color) {
	f.Picture(area, false, func(dst *ebiten.Image) { render.DrawBadge(dst, dst.Bounds(), a.Theme, color) })
}
