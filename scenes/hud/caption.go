package hud

import (
	"iter"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/ui"
	"snake/systems/render"
)

// Captions gives the things that have a word beside them on the board, each with its word in English.
// It is asked in every frame of every round, and must not change the world.
type Captions func(w *components.World) iter.Seq2[*components.Thing, string]

var captions []Captions

// AddCaptions gives every board more captions. Call it before the game starts.
func AddCaptions(more Captions) { captions = append(captions, more) }

// showCaptions puts each word under its thing, or over it at the foot of the pane.
func showCaptions(f *ui.Frame, pane render.Pane, w *components.World) {
	const height, padding = 20, 6
	within, ink := f.Units(pane.Filled()), f.Ink(false)
	style := ui.Style{Size: ui.Small, Align: ui.Center, Color: ink.Text}
	for _, each := range captions {
		for thing, word := range each(w) {
			pixels := pane.Around(thing.Position()).Rect(thing.Position())
			if !pixels.In(pane.Filled()) {
				continue
			}
			cell, text := f.Units(pixels), lang.Of(word)
			tag := cell.Centered(style.Width(text)+2*padding, height)
			tag.X, tag.Y = max(within.X, min(tag.X, within.X+within.W-tag.W)), cell.Y+cell.H+2
			if tag.Y+height > within.Y+within.H {
				tag.Y = cell.Y - height - 2
			}
			f.Round(tag, height, ink.Fill)
			f.Text(tag, text, style)
		}
	}
}
