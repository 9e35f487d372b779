package ui

import (
	"cmp"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
)

// List is a scrolling column of rows, one of which has the focus. A screen
// keeps one, and gives it the rows in every tick. The zero List is ready.
type List struct {
	Focus int
	// RowHeight includes the gap below a row. Zero means RowHeight.
	RowHeight float64
	// Inspect is for a list beside a picture of the row with the focus. A tap gives a row the focus, and only a second chooses it.
	Inspect bool

	byTouch rowScroll
	top     int     // the first row in view
	wheel   float64 // what a touchpad has scrolled short of a row
	help    string
	idle    bool // another list has the keys
}

// RowHeight is the usual room for a row.
const RowHeight = 46

const (
	rowGap      = 6
	scrollWidth = 14
)

// RowPitch is the room for a row and its gap, made large enough for a finger where there is one.
func (f *Frame) RowPitch(pitch float64) float64 { return f.Target(pitch-rowGap) + rowGap }

// ListHeight is the room for so many rows of a List, at a RowHeight.
func (f *Frame) ListHeight(rows int, pitch float64) float64 {
	return float64(rows)*f.RowPitch(pitch) - rowGap
}

// Help is the focused row's reason for refusing, or else its help.
func (l *List) Help() string { return l.help }

// Show shows the rows from the top of the area, and answers the input.
func (l *List) Show(f *Frame, area Rect, rows ...Row) {
	for i, row := range rows {
		if row.hasKey && pressed(f.In, row.key) {
			l.Focus = i
			row.choose(f)
		}
	}
	l.ShowLong(f, area, len(rows), func(i int) Row { return rows[i] })
}

// Shortcut answers the key of a row that is not shown.
func (f *Frame) Shortcut(row Row) {
	if row.hasKey && pressed(f.In, row.key) {
		row.choose(f)
	}
}

// ShowLong is Show for any number of rows: it asks only for those in view. Their keys do nothing.
func (l *List) ShowLong(f *Frame, area Rect, count int, row func(i int) Row) {
	if l.help = ""; count == 0 {
		l.Focus = 0
		return
	}
	pitch := f.RowPitch(cmp.Or(l.RowHeight, RowHeight))
	inView := clamp(int((area.H+rowGap+slack)/pitch), 1, count)
	l.Focus = seek(clamp(l.Focus, 0, count-1), 1, count, row)
	before := l.Focus

	in := f.In
	if l.idle {
		in = controls.Input{}
	}
	l.steer(in, count, inView, row)
	if f.Touch() {
		l.answer(f, row(l.Focus))
		l.byTouch.show(f, area, count, pitch, l.Focus, func(i int, at Rect) { l.showByTouch(f, i, at, row(i)) })
		return
	}
	area.H = float64(inView)*pitch - rowGap
	l.follow(count, inView, row)
	if inView < count {
		l.scroll(f, &area, count, inView, row)
	}
	for i := range inView {
		if f.entered(area.Row(i, inView, rowGap)) && row(l.top+i).kind != heading {
			l.Focus = l.top + i
		}
	}
	if l.Focus != before {
		f.cue(Moved)
	}
	l.answer(f, row(l.Focus))
	for i := range inView {
		row(l.top+i).show(f, area.Row(i, inView, rowGap), l.top+i == l.Focus && !l.idle)
	}
}

// PairedHeight is the room for so many rows of ShowPaired.
func PairedHeight(rows int) float64 { return float64(1+rows/2)*TouchRow - rowGap }

// ShowPaired is Show for a short menu on a touchscreen: the first row has a line to itself, and the others are two to a line.
func (l *List) ShowPaired(f *Frame, area Rect, rows ...Row) {
	row := func(i int) Row { return rows[i] }
	l.Focus = clamp(l.Focus, 0, len(rows)-1)
	l.steer(f.In, len(rows), len(rows), row)
	l.answer(f, rows[l.Focus])
	for i := range rows {
		at := area.Row((i+1)/2, 1+len(rows)/2, rowGap)
		if alone := i == 0 || i%2 == 1 && i == len(rows)-1; !alone {
			at = at.Column((i+1)%2, 2, rowGap)
		}
		f.Shortcut(rows[i])
		l.showByTouch(f, i, at, rows[i])
	}
}

func (l *List) showByTouch(f *Frame, i int, area Rect, row Row) {
	if row.kind != heading && i != l.Focus && f.Clicked(area) {
		if l.Focus = i; l.Inspect && row.kind == button {
			row.do, row.refusal = nil, ""
			f.cue(Moved)
		}
	}
	row.show(f, area, i == l.Focus && !l.idle || f.resting(area))
}

// answer gives the keys to the row with the focus.
func (l *List) answer(f *Frame, focused Row) {
	l.help = cmp.Or(focused.refusal, focused.help)
	switch {
	case l.idle:
	case f.In.Did(controls.Confirm):
		focused.choose(f)
	case f.In.Did(controls.Left):
		focused.nudge(f, -1)
	case f.In.Did(controls.Right):
		focused.nudge(f, 1)
	}
}

// pressed reports whether a row's key went down. The keypad's digits count as digits.
func pressed(in controls.Input, key ebiten.Key) bool {
	digit := ebiten.KeyDigit0 <= key && key <= ebiten.KeyDigit9
	return !in.Control && !in.Alt &&
		(in.KeyPressed(key) || digit && in.KeyPressed(ebiten.KeyNumpad0+key-ebiten.KeyDigit0))
}

// seek finds the first row that is no heading, going round from a row in a direction.
func seek(from, direction, count int, row func(int) Row) int {
	for range count {
		if from = (from + count) % count; row(from).kind != heading {
			break
		}
		from += direction
	}
	return (from + count) % count
}

func (l *List) steer(in controls.Input, count, inView int, row func(int) Row) {
	switch {
	case in.Did(controls.Down):
		l.Focus = seek(l.Focus+1, 1, count, row)
	case in.Did(controls.Up):
		l.Focus = seek(l.Focus-1, -1, count, row)
	case in.KeyRepeated(ebiten.KeyPageDown):
		l.Focus = seek(min(l.Focus+inView, count-1), 1, count, row)
	case in.KeyRepeated(ebiten.KeyPageUp):
		l.Focus = seek(max(l.Focus-inView, 0), 1, count, row)
	case in.KeyPressed(ebiten.KeyHome):
		l.Focus = seek(0, 1, count, row)
	case in.KeyPressed(ebiten.KeyEnd):
		l.Focus = seek(count-1, -1, count, row)
	}
}

// follow scrolls the focus into view, with its heading.
func (l *List) follow(count, inView int, row func(int) Row) {
	first := l.Focus
	if first > 0 && inView > 1 && row(first-1).kind == heading {
		first--
	}
	l.top = clamp(clamp(l.top, l.Focus-inView+1, first), 0, count-inView)
}

// scroll cuts a scroll bar from the area, and answers it and the wheel. The focus stays in view.
func (l *List) scroll(f *Frame, area *Rect, count, inView int, row func(int) Row) {
	top := l.top
	if area.Contains(f.pointer) {
		var rows float64
		rows, l.wheel = math.Modf(l.wheel + f.In.Mouse.Wheel)
		top -= int(rows)
	}
	bar := area.CutRight(scrollWidth)
	if across, ok := f.Dragged(bar); ok {
		top = int(math.Round(across.Y*float64(count) - float64(inView)/2))
	}
	if top = clamp(top, 0, count-inView); top != l.top {
		l.top = top
		if last := top + inView - 1; l.Focus > last {
			l.Focus = seek(last, -1, count, row)
		} else if l.Focus <= top {
			l.Focus = seek(min(top+1, last), 1, count, row)
		}
	}

	track := bar.CutRight(6)
	f.Round(track, 3, f.Colors.Panel)
	thumb := track
	thumb.H = max(track.H*float64(inView)/float64(count), 24)
	thumb.Y += (track.H - thumb.H) * float64(l.top) / float64(count-inView)
	f.Round(thumb, 3, f.Colors.Muted)
}
