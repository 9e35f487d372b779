// Package icons shows the game's small pictures on a screen: badges, sprites and stars.
package icons

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/theme"
	"snake/scenes/ui"
	"snake/systems/render"
)

// Badge shows a snake's colour and pattern.
func Badge(f *ui.Frame, look *theme.Theme, area ui.Rect, color components.Color) {
	f.Icon(area, func(dst *ebiten.Image, cell image.Rectangle) { render.DrawBadge(dst, cell, look, color) })
}

// Skin is Badge with a skin in place of the pattern, unless that is "".
func Skin(f *ui.Frame, look *theme.Theme, area ui.Rect, color components.Color, skin components.Sprite) {
	if skin == "" {
		Badge(f, look, area, color)
		return
	}
	tinted(f, look, area, "player", color)
	tinted(f, look, area.Inset(area.W/7), skin, color) // some reach the corners of their cell
}

// Team shows the mark that the snakes of a team wear.
func Team(f *ui.Frame, look *theme.Theme, area ui.Rect, team int) {
	f.Round(area.Inset(-2), 5, f.Colors.Panel) // in a theme of one ink, the mark may have the colour of what it lies on
	f.Icon(area, func(dst *ebiten.Image, cell image.Rectangle) { render.DrawTeamBadge(dst, cell, look, team) })
}

// Side shows a team's mark or, for team 0, the badge of one who plays alone.
func Side(f *ui.Frame, look *theme.Theme, area ui.Rect, team int, color components.Color) {
	if team > 0 {
		Team(f, look, area, team)
	} else {
		Badge(f, look, area, color)
	}
}

// Sprite shows one of the board's sprites, such as a raspberry.
func Sprite(f *ui.Frame, look *theme.Theme, area ui.Rect, sprite components.Sprite) {
	tinted(f, look, area, sprite, 0)
}

// spriteTime is about how long an icon takes to paint.
const spriteTime = 180 * time.Microsecond

func tinted(f *ui.Frame, look *theme.Theme, area ui.Rect, sprite components.Sprite, color components.Color) {
	f.Icon(area, func(dst *ebiten.Image, cell image.Rectangle) {
		if render.Painted(cell, look, sprite, color) || f.MayPaint(spriteTime) {
			render.DrawSprite(dst, cell, look, sprite, color)
		}
	})
}

// Stars shows a row of stars in the middle of an area. Those that are won are filled.
func Stars(f *ui.Frame, look *theme.Theme, area ui.Rect, won, of int) {
	area = area.Fit(float64(of), 1)
	for i := range of {
		sprite := render.SpriteStarEmpty
		if i < won {
			sprite = render.SpriteStar
		}
		Sprite(f, look, area.Column(i, of, 0).Inset(area.H/20), sprite)
	}
}
