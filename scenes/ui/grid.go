package ui

import "snake/internal/controls"

// Grid is cells in rows and columns, one of which has the focus.
type Grid struct {
	Focus int
	// RowHeight is the least room for a row, with the gap below it. Rows that do not fit scroll. With zero, all are in view.
	RowHeight float64
	// Inspect is as for a List.
	Inspect bool

	rows List // scrolls them
}

// Show fills the area with count panels. It calls show for the inside of each, and choose when one is chosen.
func (g *Grid) Show(f *Frame, area Rect, count, columns int, choose func(i int), show func(i int, cell Rect, ink Ink)) {
	if count == 0 {
		return
	}
	rows := (count + columns - 1) / columns
	g.Focus = clamp(g.Focus, 0, count-1)
	before := g.Focus

	switch {
	case f.In.Did(controls.Right):
		g.Focus = (g.Focus + 1) % count
	case f.In.Did(controls.Left):
		g.Focus = (g.Focus + count - 1) % count
	case f.In.Did(controls.Down):
		g.Focus = min((g.Focus+columns)%(rows*columns), count-1)
	case f.In.Did(controls.Up):
		g.Focus = min((g.Focus+(rows-1)*columns)%(rows*columns), count-1)
	}
	if f.Touch() {
		g.showByTouch(f, area, count, columns, choose, show)
		return
	}
	inView := g.scroll(f, &area, count, columns)
	first, end := g.rows.top*columns, min((g.rows.top+inView)*columns, count)
	cell := func(i int) Rect {
		return area.Row((i-first)/columns, inView, rowGap).Column(i%columns, columns, rowGap)
	}
	for i := first; i < end; i++ {
		if f.entered(cell(i)) {
			g.Focus = i
		}
	}
	if chosen := g.Focus; f.In.Did(controls.Confirm) || f.Clicked(cell(chosen)) {
		f.act(Chose, func() { choose(chosen) })
	} else if g.Focus != before {
		f.cue(Moved)
	}
	for i := first; i < end; i++ {
		ink := f.Ink(i == g.Focus)
		f.Round(cell(i), min(panelRadius, cell(i).H/4), ink.Fill)
		show(i, cell(i), ink)
	}
}

func (g *Grid) showByTouch(f *Frame, area Rect, count, columns int, choose func(i int), show func(i int, cell Rect, ink Ink)) {
	rows, chosen := (count+columns-1)/columns, f.In.Did(controls.Confirm)
	pitch := max(f.RowPitch(g.RowHeight), (area.H+rowGap)/float64(rows))
	g.rows.byTouch.show(f, area, rows, pitch, g.Focus/columns, func(row int, line Rect) {
		for i := row * columns; i < min((row+1)*columns, count); i++ {
			cell := line.Column(i%columns, columns, rowGap)
			if f.Clicked(cell) {
				if chosen, g.Focus = !g.Inspect || i == g.Focus, i; !chosen {
					f.cue(Moved)
				}
			}
			ink := f.Ink(i == g.Focus || f.resting(cell))
			f.Round(cell, min(panelRadius, cell.H/4), ink.Fill)
			show(i, cell, ink)
		}
	})
	if focus := g.Focus; chosen {
		f.act(Chose, func() { choose(focus) })
	}
}

// scroll keeps the focus in view, cuts a scroll bar from the area if one is needed, and returns how many rows are in view.
func (g *Grid) scroll(f *Frame, area *Rect, count, columns int) (inView int) {
	rows := (count + columns - 1) / columns
	if inView = rows; g.RowHeight > 0 {
		inView = clamp(int((area.H+rowGap+slack)/g.RowHeight), 1, rows)
	}
	plain := func(int) Row { return Row{} }
	g.rows.Focus = g.Focus / columns
	if g.rows.follow(rows, inView, plain); inView < rows {
		g.rows.scroll(f, area, rows, inView, plain)
	}
	g.Focus = min(g.rows.Focus*columns+g.Focus%columns, count-1)
	return inView
}
