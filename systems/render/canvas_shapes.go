package render

import (
	"cmp"
	"image"
	"math"

	"snake/components"
)

// strokeWidth is that of rings and lines in a smooth theme, in cells. In a dotted one they are a dot wide.
const strokeWidth = 0.1

// Rect fills a rectangle from its top left corner. It is never less than a pixel.
func (c *Canvas) Rect(corner Point, width, height float64, color Color) {
	if width <= 0 || height <= 0 {
		return
	}
	s := c.onBoard()
	from, to := corner.vec(), corner.Add(width, height).vec()
	if s.dotted {
		first, end := s.dotAt(from, round), s.dotAt(to, round)
		s.fillDots(atLeastAPixel(image.Rectangle{Min: first, Max: end}), c.RGBA(color))
		return
	}
	s.fill(atLeastAPixel(image.Rectangle{Min: s.pixel(from).point(), Max: s.pixel(to).point()}), c.RGBA(color))
}

// Cell fills one cell.
func (c *Canvas) Cell(cell components.Position, color Color) {
	s := c.onBoard()
	s.fill(atLeastAPixel(s.Rect(cell)), c.RGBA(color))
}

// Disc fills a circle.
func (c *Canvas) Disc(centre Point, radius float64, color Color) {
	c.onBoard().circle(centre.vec(), float32(radius), true, c.RGBA(color))
}

// Ring draws the outline of a circle.
func (c *Canvas) Ring(centre Point, radius float64, color Color) {
	c.onBoard().circle(centre.vec(), float32(radius), false, c.RGBA(color))
}

// Line draws a straight line.
func (c *Canvas) Line(from, to Point, color Color) {
	c.onBoard().line(from.vec(), to.vec(), c.RGBA(color))
}

// Number writes a number, two thirds of a cell tall, unless the cells are too small to read one by.
func (c *Canvas) Number(centre Point, value int) {
	if s := c.onBoard(); s.cell >= minLabelCell {
		s.number(value, false, s.pixel(centre.vec()), s.cell*0.66, opaque)
	}
}

// Sprite says how Canvas.Sprite draws one. Only the Name is needed.
type Sprite struct {
	Name components.Sprite
	Size float64          // in cells; 0 means 1. Dotted themes round it to a half or to whole cells
	Turn float64          // clockwise, in whole turns. Dotted themes round it to quarters
	Own  components.Color // the player colour that the sprite's role "own" stands for
	Fade float64          // from 0, solid, to 1, invisible
}

// maxSpritePixels bounds the size at which a sprite is painted. Beyond it the picture is stretched.
const maxSpritePixels = 256

// Sprite draws a sprite, with its own motion. On tiny cells it is a square of its colour.
func (c *Canvas) Sprite(centre Point, sprite Sprite) {
	s, look := c.onBoard(), spriteNamed(string(sprite.Name))
	size, turn, alpha := float32(cmp.Or(sprite.Size, 1)), float32(sprite.Turn), clamp(float32(1-sprite.Fade))
	if s.tiny() {
		at, half := centre.vec(), vec{size / 2, size / 2}
		square := image.Rectangle{Min: s.pixel(at.sub(half)).point(), Max: s.pixel(at.add(half)).point()}
		s.fill(atLeastAPixel(square), faded(look.Color(s.theme, int(sprite.Own)), alpha))
		return
	}
	if s.dotted {
		if turn = round(4*turn) / 4; size < 0.75 {
			size = 0.5
		} else {
			size = round(size)
		}
	}
	// Painted at a power of two cells, so that a sprite that grows does not fill the atlas.
	pixels := s.cell * float32(math.Exp2(math.Round(math.Log2(float64(max(size, 0.25))))))
	painted := max(int(min(pixels, max(s.cell, maxSpritePixels))), 1)
	direction, swell := s.motion(look, 0)
	picture := s.atlas.find(atlasKey{sprite: look, Options: s.options(painted, sprite.Own)})
	s.stamp(picture, s.pixel(centre.vec()), direction.turned(facing(turn)).times(swell*size*s.cell/float32(painted)), opaque.fade(alpha))
}
