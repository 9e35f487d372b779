package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/sprite"
	"snake/internal/theme"
)

// Sprites for screens, beside those of the things in components.
const (
	SpriteStar      components.Sprite = "star"
	SpriteStarEmpty components.Sprite = "star-empty"
)

// DrawSprite draws a sprite as if the largest square in an area were its cell.
// The slot colours those that belong to a player or a pair.
func DrawSprite(dst *ebiten.Image, area image.Rectangle, t *theme.Theme, name components.Sprite, slot components.Color) {
	drawPictures(dst, area, t, slot, string(name))
}

// Painted reports whether DrawSprite has the picture at hand, and so will be quick.
func Painted(area image.Rectangle, t *theme.Theme, name components.Sprite, slot components.Color) bool {
	s := &sharedStage
	s.Lock()
	defer s.Unlock()
	s.theme = t
	size := min(area.Dx(), area.Dy())
	return size <= 0 || s.atlas.regions[atlasKey{sprite: spriteNamed(string(name)), Options: s.options(size, slot)}] != nil
}

// DrawBadge draws a player's colour and pattern in the largest square in an area.
func DrawBadge(dst *ebiten.Image, area image.Rectangle, t *theme.Theme, slot components.Color) {
	drawPictures(dst, area, t, slot, "player", string(t.Player(int(slot)).Pattern))
}

// DrawTeamBadge draws the mark of a team, from 1, in the largest square in an area.
func DrawTeamBadge(dst *ebiten.Image, area image.Rectangle, t *theme.Theme, team int) {
	drawPictures(dst, area, t, 0, "team-badge", teamMark(team))
}

func drawPictures(dst *ebiten.Image, area image.Rectangle, t *theme.Theme, slot components.Color, names ...string) {
	size := min(area.Dx(), area.Dy())
	if size <= 0 {
		return
	}
	s := openStage(dst, dst.Bounds(), t)
	defer s.close()
	s.cell = float32(size)
	for _, name := range names {
		s.place(s.picture(name, slot), area.Min.Add(area.Size().Sub(image.Pt(size, size)).Div(2)))
	}
}

// Icon is the window's icon in the usual sizes. For any other, see sprite.Icon.
func Icon() []image.Image {
	return []image.Image{sprite.Icon(16), sprite.Icon(32), sprite.Icon(48), sprite.Icon(64)}
}
