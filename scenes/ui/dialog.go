package ui

import (
	"image"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/theme"
)

const dialogPadding = 22

// Modal reports whether a dialog is open.
func (f *Frame) Modal() bool { return f.dialog != nil }

// Dismiss closes the dialog, if one is open.
func (f *Frame) Dismiss() {
	if f.typing {
		f.Keyboard.Close()
	}
	f.dialog, f.typing, f.caret = nil, false, image.Rectangle{}
}

// Confirm asks before doing something that cannot be undone. The focus starts on Cancel.
func (f *Frame) Confirm(question, yes string, do func()) { f.offer(question, 1, Button(yes, do)) }

// Offer opens a dialog of buttons, and Cancel. Any of them closes it.
func (f *Frame) Offer(question string, buttons ...Row) { f.offer(question, 0, buttons...) }

func (f *Frame) offer(question string, focus int, buttons ...Row) {
	var rows []Row
	for _, row := range buttons {
		do := row.do
		row.do = func() {
			f.Dismiss()
			do()
		}
		rows = append(rows, row)
	}
	rows = append(rows, Button(lang.T("Cancel"), f.Dismiss))
	list := List{Focus: focus}
	f.Dismiss()
	f.dialog = func(f *Frame) {
		width, style := f.dialogWidth(440), Style{Align: Center}
		textHeight := min(style.Height(question, width), 200)
		inside := f.dialogBox(width, textHeight+16+f.ListHeight(min(len(rows), 7), RowHeight))
		f.Paragraph(inside.CutTop(textHeight), question, style)
		inside.CutTop(16)
		list.Show(f, inside, rows...)
		if f.In.Did(controls.Back) {
			f.act(WentBack, f.Dismiss)
		}
	}
}

// dialogWidth is as much of a width as the screen has room for, inside a card.
func (f *Frame) dialogWidth(width float64) float64 {
	return min(width, f.Bounds().W-2*(dialogPadding+touchMargin))
}

// dialogBox veils the screen, and returns the inside of a box in its middle.
func (f *Frame) dialogBox(width, height float64) Rect {
	f.Dim(f.Bounds())
	inside := f.Bounds().Centered(f.dialogWidth(width), min(height, f.Bounds().H-2*(dialogPadding+rowGap)))
	f.Card(inside.Inset(-dialogPadding))
	return inside
}

// Card is a box for rows that lie over something else, such as the board.
func (f *Frame) Card(r Rect) {
	f.Round(r, 18, f.Colors.Background)
	f.Outline(r, 18, 2, theme.Mix(f.Colors.Panel, f.Colors.Text, 0.4))
}
