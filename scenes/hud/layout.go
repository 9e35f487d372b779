package hud

import (
	"math"

	"snake/scenes/ui"
)

const (
	// Margin is the space between a board and the sides of the window.
	Margin = 14
	// TouchMargin is Margin on a touchscreen, where a board needs all the width.
	TouchMargin = 4
	// Gap is the space between cards, and between the bar and the board.
	Gap = 8

	barHeight = 54
	// A bar narrower than narrowBar stacks its cards: in two lines, or in a column beside the board.
	narrowBar  = 700
	stackedBar = 2*lowCard + stackGap
	lowCard    = 48
	stackGap   = 6
	// tallBar is the least height at which a stacked bar has the score in large, over the rest.
	tallBar = 150
)

// Widen makes a page as wide as the window, for a status bar over a board.
func Widen(f *ui.Frame, page ui.Rect) ui.Rect {
	margin := float64(Margin)
	if f.Touch() {
		margin = TouchMargin
	}
	page.X, page.W = margin, f.Bounds().W-2*margin
	page.CutTop(10)
	return page
}

// CutBar cuts the room for the status bar from an area, and leaves the board's.
func CutBar(area *ui.Rect) ui.Rect {
	height := float64(barHeight)
	if area.W < narrowBar {
		height = stackedBar
	}
	bar := area.CutTop(height)
	area.CutTop(Gap)
	return bar
}

// Bar is where a status bar goes.
type Bar struct {
	Area  ui.Rect // all the room that it has
	Above ui.Rect // what it stands above, and lines up with
	// Opposite, unless it is empty, is a second column, for the second of two players.
	Opposite ui.Rect

	medal *MedalCard // of a stacked bar, which lays it out among its figures
}

// Stacked reports whether the bar is too narrow for one line of cards.
func (b Bar) Stacked() bool { return b.Area.W < narrowBar && b.Area.H >= stackedBar }

// grid gives so many cards, of some height at the most, the top of an area. A last line that is short has wider ones.
func grid(area ui.Rect, count int, most float64) (cards []ui.Rect) {
	columns := int(math.Ceil(float64(count) / max(math.Floor((area.H+stackGap)/(lowCard+stackGap)+0.01), 1)))
	for ; count > 0; count -= columns {
		lines := (count + columns - 1) / columns
		line := area.CutTop(min(area.Row(0, lines, stackGap).H, most))
		area.CutTop(stackGap)
		for i := range min(columns, count) {
			cards = append(cards, line.Column(i, min(columns, count), stackGap))
		}
	}
	return cards
}

// span is as wide as what the bar stands above, or wider if its cards need more.
func (b Bar) span(needed float64) ui.Rect {
	above := b.Above
	above.Y, above.H = b.Area.Y, b.Area.H
	area := above.Centered(min(max(above.W, needed), b.Area.W), b.Area.H)
	area.X = max(b.Area.X, min(area.X, b.Area.X+b.Area.W-area.W))
	return area
}
