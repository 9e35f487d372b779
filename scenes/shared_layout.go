package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/scenes/ui"
)

// Most screens are a list on the left, and on the right a picture of the row with the focus.
const (
	listWidth     = 320
	listRowHeight = 43
	columnGap     = 24
	actionsHeight = 44 // for the keys under the picture
	helpHeight    = 72
)

// cutColumn cuts the left column of a page, and the gap beside it.
func cutColumn(page *ui.Rect, width float64) ui.Rect {
	column := page.CutLeft(width)
	page.CutLeft(columnGap)
	return column
}

// caption is the style of the words under a picture.
func caption(f *ui.Frame) ui.Style {
	return ui.Style{Size: ui.Medium, Align: ui.Center, Color: f.Colors.Muted}
}

func chooseHint() ui.Hint { return ui.Note("↑ ↓", lang.T("Choose")) }

// settingsHints are for a list whose rows hold values.
func settingsHints() []ui.Hint {
	return []ui.Hint{chooseHint(), ui.Note("← →", lang.T("Change")), ui.On(controls.Confirm, lang.T("Select"), nil)}
}

// deleteHint asks a question before it removes anything.
func deleteHint(f *ui.Frame, question string, remove func()) ui.Hint {
	return ui.Key(ebiten.KeyDelete, controls.PadSelect, lang.T("Delete"), func() { f.Confirm(question, lang.T("Delete"), remove) })
}

// showProblem takes the place of a picture.
func showProblem(f *ui.Frame, area ui.Rect, problem error) {
	f.Panel(area, f.Colors.Panel)
	f.Paragraph(area.Inset(20), problem.Error(), ui.Style{Size: ui.Medium, Color: f.Colors.Warning})
}

// showProgress is for work that takes more than a frame.
func showProgress(f *ui.Frame, area ui.Rect, label string, share float64) {
	area = area.Centered(360, 60)
	f.Card(area.Inset(-20))
	track := area.CutBottom(12)
	f.Round(track, track.H, f.Colors.Panel)
	track.W *= min(share, 1)
	f.Round(track, track.H, f.Colors.Accent)
	f.Text(area.CutTop(34), label, ui.Style{Align: ui.Center})
}

// A round, a replay and the solver are a status bar over a board.
const (
	statusHeight = 54
	roundMargin  = 14
)

// roundArea widens a page to the window.
func roundArea(f *ui.Frame, page ui.Rect) ui.Rect {
	page.X, page.W = roundMargin, f.Bounds().W-2*roundMargin
	page.CutTop(10)
	return page
}

// cutStatus cuts the status bar from an area, and leaves the board's.
func cutStatus(area *ui.Rect) ui.Rect {
	bar := area.CutTop(statusHeight)
	area.CutTop(cardGap)
	return bar
}
