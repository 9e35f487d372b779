package ui

import (
	"image/color"

	"snake/internal/theme"
)

// SetTheme gives the widgets their colours and corners.
func (f *Frame) SetTheme(t *theme.Theme) {
	f.Colors, f.square = t.UI, t.Square
	f.moving()
}

// Ink is the colours of one row or cell, which differ when it has the focus.
type Ink struct{ Fill, Text, Muted, Accent color.RGBA }

// Ink gives the colours of a row or cell.
func (f *Frame) Ink(focused bool) Ink {
	p := f.Colors
	if focused {
		return Ink{p.Selected, p.SelectedText, theme.Mix(p.SelectedText, p.Selected, 0.15), p.SelectedText}
	}
	return Ink{p.Panel, p.Text, p.Muted, p.Accent}
}

// mainInk is for a screen's main button.
func (f *Frame) mainInk() Ink { return Ink{Fill: f.Colors.Accent, Text: f.Colors.Background} }

// bareInk is for what lies straight on the background.
func (f *Frame) bareInk() Ink {
	ink := f.Ink(false)
	ink.Fill = f.Colors.Background
	return ink
}

// well is the colour of chips and tracks, which lie a little off the fill.
func (ink Ink) well() color.RGBA { return theme.Mix(ink.Fill, ink.Text, 0.16) }

// Fade is the colour made translucent: an opacity of 1 leaves it as it is.
func Fade(c color.RGBA, opacity float64) color.RGBA { return theme.Mix(color.RGBA{}, c, opacity) }

func rgba(c color.Color) color.RGBA { return color.RGBAModel.Convert(c).(color.RGBA) }
