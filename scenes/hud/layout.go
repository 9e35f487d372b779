package hud

import "snake/scenes/ui"

const (
	// Margin is the space between a board and the sides of the window.
	Margin = 14
	// Gap is the space between cards, and between the bar and the board.
	Gap = 8

	barHeight = 54
)

// Widen makes a page as wide as the window, for a status bar over a board.
func Widen(f *ui.Frame, page ui.Rect) ui.Rect {
	page.X, page.W = Margin, f.Bounds().W-2*Margin
	page.CutTop(10)
	return page
}

// CutBar cuts the room for the status bar from an area, and leaves the board's.
func CutBar(area *ui.Rect) ui.Rect {
	bar := area.CutTop(barHeight)
	area.CutTop(Gap)
	return bar
}

// Bar is where a status bar goes.
type Bar struct {
	Area  ui.Rect // all the room that it has
	Above ui.Rect // what it stands above, and lines up with
}

// span is as wide as what the bar stands above, or wider if its cards need more.
func (b Bar) span(needed float64) ui.Rect {
	above := b.Above
	above.Y, above.H = b.Area.Y, b.Area.H
	area := above.Centered(min(max(above.W, needed), b.Area.W), b.Area.H)
	area.X = max(b.Area.X, min(area.X, b.Area.X+b.Area.W-area.W))
	return area
}
