package hud

import (
	"image"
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

// showCaptions puts each word under its thing, or over it, wherever it hides only empty cells.
func showCaptions(f *ui.Frame, pane render.Pane, w *components.World) {
	const height, padding = 20, 6
	within, ink := f.Units(pane.Filled()), f.Ink(false)
	style := ui.Style{Size: ui.Small, Align: ui.Center, Color: ink.Text}
	for _, each := range captions {
		for thing, word := range each(w) {
			board, text := pane.Around(thing.Position()), lang.Of(word)
			if !board.Rect(thing.Position()).In(pane.Filled()) {
				continue
			}
			cell := f.Units(board.Rect(thing.Position()))
			tag := cell.Centered(style.Width(text)+2*padding, height)
			tag.X = max(within.X, min(tag.X, within.X+within.W-tag.W))
			for _, tag.Y = range [...]float64{cell.Y + cell.H + 2, cell.Y - height - 2} {
				if pixels := f.Pixels(tag); pixels.Inset(1).In(pane.Filled()) && hidesNothing(w.Board, board, pixels) {
					f.Round(tag, height, ink.Fill)
					f.Text(tag, text, style)
					break
				}
			}
		}
	}
}

func hidesNothing(board *components.Board, shown render.Geometry, pixels image.Rectangle) bool {
	first, _ := shown.CellAt(pixels.Min)
	last, _ := shown.CellAt(pixels.Max.Sub(image.Pt(1, 1)))
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			for range board.Things(components.Position{X: x, Y: y}) {
				return false
			}
		}
	}
	return true
}
