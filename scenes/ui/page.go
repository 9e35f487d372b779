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

const (
	footerHeight = 46
	// Margin is the space between a page and the sides of the window.
	Margin      = 28
	touchMargin = 12
	// maxPageWidth keeps a page together on a very wide window.
	maxPageWidth = 1100
)

// Footer shows hints along the bottom of the screen, and returns the page above them.
func (f *Frame) Footer(hints ...Hint) Rect {
	page := f.Bounds()
	if f.Touch() {
		page = page.Pad(touchMargin, 0)
		page.CutBottom(6)
		f.CutHints(&page, hints...)
		return page
	}
	page = page.Centered(min(page.W-2*Margin, maxPageWidth), page.H)
	f.Hints(page.CutBottom(footerHeight), hints...)
	return page
}

// Page shows a title, the way back and a footer. It returns the area between them.
func (f *Frame) Page(title string, back func(), hints ...Hint) Rect {
	way := On(controls.Back, lang.T("Back"), back)
	page := f.Footer(append([]Hint{way.KeysOnly()}, hints...)...)
	if f.Touch() {
		page.CutTop(6)
		bar := page.CutTop(Fingertip)
		way.label = backArrow
		f.showButton(bar.CutLeft(Fingertip), way)
		bar.CutLeft(10)
		f.Text(bar, title, Style{Size: Large, Bold: true})
		f.NoticesIn(page) // clear of the way back
	} else {
		page.CutTop(14)
		f.Text(page.CutTop(52), title, Style{Size: Title, Bold: true})
	}
	page.CutTop(8)
	page.CutBottom(4)
	return page
}

const backArrow = "←"

// Split cuts a column of some width from the left of a page, for a list, and leaves the rest for a picture.
// On an upright screen the list is at the bottom, where thumbs are, and the picture keeps a share of the height.
func (f *Frame) Split(page *Rect, width, pictureShare float64) (list Rect) {
	if f.Upright() {
		list = page.CutBottom(page.H * (1 - pictureShare))
		page.CutBottom(8)
		return list
	}
	list = page.CutLeft(width)
	page.CutLeft(24)
	return list
}

// CutTabs gives the room for tabs in the line of a page's title, from so far into its body.
// On an upright screen it cuts them from the top of the body instead.
func (f *Frame) CutTabs(body *Rect, from, width float64) Rect {
	switch {
	case f.Upright():
		return body.CutTop(Fingertip + tabsGap)
	case f.Touch():
		return Rect{X: body.X + from + Fingertip, Y: body.Y - Fingertip - 8, W: width - Fingertip, H: Fingertip + tabsGap}
	}
	return Rect{X: body.X + from, Y: body.Y - TitleHeight, W: width, H: TabsHeight + 4}
}

// Caption is the style of the words under a picture.
func Caption(f *Frame) Style {
	return Style{Size: Medium, Align: Center, Color: f.Colors.Muted}
}

// ChooseHint says that the arrows move through a list.
func ChooseHint() Hint { return Note("↑ ↓", lang.T("Move")) }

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
	area = area.Centered(f.dialogWidth(360), 60)
	f.Card(area.Inset(-20))
	track := area.CutBottom(12)
	f.Round(track, track.H, f.Colors.Panel)
	track.W *= min(share, 1)
	f.Round(track, track.H, f.Colors.Accent)
	f.Text(area.CutTop(34), label, Style{Align: Center})
}

// CornerButton shows a hint at the right of the title of a touchscreen's page, above its whole body.
func (f *Frame) CornerButton(body Rect, h Hint) {
	if f.Touch() {
		bar := f.TitleLine(body)
		f.showButton(bar.CutRight(h.buttonWidth()), h)
	}
}

// TitleLine is the line of a page's title, for something at its right end. Body is what Page returned.
func (f *Frame) TitleLine(body Rect) Rect {
	if f.Touch() {
		return Rect{X: body.X, Y: body.Y - Fingertip - 8, W: body.W, H: Fingertip}
	}
	return Rect{X: body.X, Y: body.Y - TitleHeight, W: body.W, H: 40}
}
