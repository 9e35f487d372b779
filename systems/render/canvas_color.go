package render

import (
	"image/color"

	"snake/components"
	"snake/internal/theme"
)

// Color is a colour that each theme fills in. The zero Color is Ink.
type Color struct {
	pick         func(t *theme.Theme, slot int) theme.Tones
	slot         int
	shade        shade
	transparency float64
}

type shade uint8

const (
	mainShade shade = iota
	darkShade
	lightShade
)

// The colours. In a theme of one colour all are the same dark ink, but for Paper and the Light shades.
var (
	Berry    = roleColor("berry")
	Leaf     = roleColor("leaf")
	Gold     = roleColor("gold")
	Venom    = roleColor("venom")
	Magic    = roleColor("magic")
	Danger   = roleColor("danger")
	Stone    = roleColor("stone")
	Wood     = roleColor("wood")
	Ink      = roleColor("ink")
	Paper    = roleColor("paper")
	Darkness = Color{pick: func(t *theme.Theme, _ int) theme.Tones {
		return theme.Tones{Main: t.Board.Darkness, Dark: t.Board.Darkness, Light: t.Board.Darkness}
	}}
)

func roleColor(name string) Color {
	return Color{pick: func(t *theme.Theme, _ int) theme.Tones {
		tones, _ := t.Role(name)
		return tones
	}}
}

// PlayerColor is that of a player or a thing: pass *player.Color or *thing.Color.
func PlayerColor(slot components.Color) Color {
	return Color{slot: int(slot), pick: func(t *theme.Theme, slot int) theme.Tones { return t.Player(slot).Tones }}
}

// Dark is the colour's shade for outlines.
func (c Color) Dark() Color {
	c.shade = darkShade
	return c
}

// Light is the colour's shade for highlights.
func (c Color) Light() Color {
	c.shade = lightShade
	return c
}

// Alpha is the colour made see-through: 1 leaves it as it is, and 0 hides it.
func (c Color) Alpha(alpha float64) Color {
	c.transparency = 1 - (1-c.transparency)*alpha
	return c
}

// RGBA is a colour in the present theme, for use with Image.
func (c *Canvas) RGBA(of Color) color.RGBA {
	if of.pick == nil {
		of.pick = Ink.pick
	}
	tones := of.pick(c.stage.theme, of.slot)
	return faded([...]color.RGBA{tones.Main, tones.Dark, tones.Light}[of.shade], float32(1-of.transparency))
}
