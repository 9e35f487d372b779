package presentation

import (
	"image"
	"time"

	"snake/components"
	"snake/internal/sound"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() {
	render.Add(render.System{Layer: render.Ground, Draw: drawSwamp}, render.System{Layer: render.Effects, Draw: drawRipples})
	sound.Add(sound.Sound{On: twists.Waded, Volume: 0.16, Notes: []sound.Note{
		{Length: 90, Pitch: 190, GlideTo: 110},
		{Start: 20, Length: 60, Pitch: 500, Wave: sound.Noise},
	}})
	sound.Add(sound.Sound{On: twists.Refreshed, Volume: 0.12, Notes: []sound.Note{
		{Length: 110, Pitch: 880, GlideTo: 1320, Wave: sound.Bell},
	}})
}

const (
	bankWidth = 0.1 // in cells; about a dot
	// minSwampCell is the size in pixels below which the ground has neither banks nor sprites.
	minSwampCell = 6
)

// water is the look of one kind of ground.
type water struct {
	color  render.Color
	sprite components.Sprite
}

// The sprites tell the two apart without colour.
var (
	swampWater  = water{render.Venom, "swamp"}
	springWater = water{render.Magic, "spring"}
)

// drawSwamp draws each row's runs of like ground.
func drawSwamp(c *render.Canvas) {
	ground, board := c.World.Ground(), c.World.Board
	if ground == nil {
		return
	}
	_, geometry := c.Image()
	detailed, view := geometry.Cell >= minSwampCell, c.InView().Intersect(image.Rect(0, 0, board.Width, board.Height))
	for y := view.Min.Y; y < view.Max.Y; y++ {
		row := ground.Damage[y*board.Width:][:view.Max.X]
		for x, end := view.Min.X, view.Min.X; x < len(row); x = end {
			for end < len(row) && row[end] == row[x] {
				end++
			}
			if row[x] == 0 {
				continue
			}
			look, opacity := swampWater, 0.38
			if row[x] < 0 {
				look, opacity = springWater, 0.22
			} else if int(row[x]) >= 2*ground.Usual {
				opacity = 0.52
			}
			c.Rect(render.Point{X: float64(x), Y: float64(y)}, float64(end-x), 1, look.color.Alpha(opacity))
			for ; detailed && x < end; x++ {
				look.decorate(c, ground, components.Position{X: x, Y: y})
			}
		}
	}
}

// decorate draws a cell's sprite, and its banks towards other ground.
func (look water) decorate(c *render.Canvas, ground *components.Ground, at components.Position) {
	board := c.World.Board
	if sparse := (at.X+2*at.Y)%3 == 0; (sparse || look.sprite == springWater.sprite) && !board.HasItem(at) {
		c.Sprite(render.Centre(at), render.Sprite{Name: look.sprite, Fade: 0.3}) // fainter than food, in a theme of one colour too
	}
	here, corner := int(ground.Damage[board.Index(at)]), render.Centre(at).Add(-0.5, -0.5)
	for _, side := range components.Directions {
		beside := at.Step(side)
		if !board.Contains(beside) || here*int(ground.Damage[board.Index(beside)]) > 0 {
			continue
		}
		across, down := float64(max(0, beside.X-at.X)), float64(max(0, beside.Y-at.Y))
		width, height := 1.0, bankWidth
		if beside.X != at.X {
			width, height = height, width
		}
		c.Rect(corner.Add(across*(1-bankWidth), down*(1-bankWidth)), width, height, look.color.Alpha(0.55))
	}
}

// rippleTime is how long a ring spreads from a head's splash.
const rippleTime = 400 * time.Millisecond

func drawRipples(c *render.Canvas) {
	if c.World.Ground() != nil {
		ripple(c, twists.Waded, render.Danger)
		ripple(c, twists.Refreshed, render.Magic)
	}
}

func ripple(c *render.Canvas, kind components.EventKind, color render.Color) {
	for splash, seconds := range c.Recent(kind) {
		if spread := seconds / rippleTime.Seconds(); spread < 1 {
			c.Ring(render.Centre(splash.At), 0.5+0.5*spread, color.Alpha(1-spread))
		}
	}
}
