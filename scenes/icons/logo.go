package icons

import (
	"snake/components"
	"snake/internal/theme"
	"snake/scenes/ui"
)

// LogoShape is the width of Logo over its height.
const LogoShape = 3.15

// Logo shows the game's name beside a raspberry, from the left of an area and as tall as it.
func Logo(f *ui.Frame, look *theme.Theme, area ui.Rect) {
	unit := area.H / 88
	Sprite(f, look, area.CutLeft(area.H).Inset(area.H/14), components.SpriteRaspberry)
	f.Text(area.CutTop(30*unit), "Raspberry", ui.Style{Size: 26 * unit, Bold: true, Color: f.Colors.Accent})
	f.Text(area, "Snake", ui.Style{Size: 62 * unit, Bold: true})
}

// Emblem shows a sprite on a patch of the board's floor, as a menu's entry has it.
func Emblem(f *ui.Frame, look *theme.Theme, area ui.Rect, sprite components.Sprite) {
	f.Round(area, area.W/5, look.Board.Floor)
	share := 0.72
	if look.Style != theme.Smooth {
		share = 0.6
	}
	Sprite(f, look, area.Centered(area.W*share, area.H*share), sprite)
}
