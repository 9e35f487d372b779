package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/scenes/ui"
	"snake/systems/render"
)

// showBadge shows a snake's colour and pattern.
func (a *App) showBadge(f *ui.Frame, area ui.Rect, color components.Color) {
	f.Picture(area, false, func(dst *ebiten.Image) { render.DrawBadge(dst, dst.Bounds(), a.Theme, color) })
}

func (a *App) showSprite(f *ui.Frame, area ui.Rect, sprite components.Sprite) {
	// A picture is clipped, and leaves and shadows reach past a sprite's cell.
	cell, overhang := f.Pixels(area), min(area.W, area.H)/4
	f.Picture(area.Inset(-overhang), false, func(dst *ebiten.Image) { render.DrawSprite(dst, cell, a.Theme, sprite, 0) })
}

// showStars shows a row of stars in the middle of an area, of which the first are won.
func (a *App) showStars(f *ui.Frame, area ui.Rect, won, of int) {
	area = area.Fit(float64(of), 1)
	for i := range of {
		sprite := render.SpriteStarEmpty
		if i < won {
			sprite = render.SpriteStar
		}
		a.showSprite(f, area.Column(i, of, 0).Inset(area.H/20), sprite)
	}
}
