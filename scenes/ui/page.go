package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
)

// Most screens are a list on the left, and on the right a picture of the row with the focus.
const (
	ListWidth     = 320
	ListRowHeight = 43
	ActionsHeight = 44 // for the keys under the picture
	TitleHeight   = 54 // above a page's body
	HelpHeight    = 72
)

// CutColumn cuts the left column of a page, and the gap beside it.
func CutColumn(page *Rect, width float64) Rect {
	const gap = 24
	column := page.CutLeft(width)
	page.CutLeft(gap)
	return column
}

// BesideTitle is the room for tabs in the line of a page's title, from so far into its body.
func BesideTitle(body Rect, from, width float64) Rect {
	return Rect{X: body.X + from, Y: body.Y - TitleHeight, W: width, H: TabsHeight + 4}
}

// Caption is the style of the words under a picture.
func Caption(f *Frame) Style {
	return Style{Size: Medium, Align: Center, Color: f.Colors.Muted}
}

// ChooseHint says that the arrows move through a list.
func ChooseHint() Hint { return Note("↑ ↓", lang.T("Choose")) }

// SettingsHints are for a list whose rows hold values.
func SettingsHints() []Hint {
	return []Hint{ChooseHint(), Note("← →", lang.T("Change")), On(controls.Confirm, lang.T("Select"), nil)}
}

// DeleteHint asks a question before it removes anything.
func DeleteHint(f *Frame, question string, remove func()) Hint {
	return Key(ebiten.KeyDelete, controls.PadSelect, lang.T("Delete"), func() { f.Confirm(question, lang.T("Delete"), remove) })
}

// ShowProblem shows an error where a picture would be.
func ShowProblem(f *Frame, area Rect, problem error) {
	f.Panel(area, f.Colors.Panel)
	f.Paragraph(area.Inset(20), problem.Error(), Style{Size: Medium, Color: f.Colors.Warning})
}

// ShowProgress is a progress bar, for work that takes more than a frame.
func ShowProgress(f *Frame, area Rect, label string, share float64) {
	area = area.Centered(360, 60)
	f.Card(area.Inset(-20))
	track := area.CutBottom(12)
	f.Round(track, track.H, f.Colors.Panel)
	track.W *= min(share, 1)
	f.Round(track, track.H, f.Colors.Accent)
	f.Text(area.CutTop(34), label, Style{Align: Center})
}
