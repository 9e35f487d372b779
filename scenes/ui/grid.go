package ui

import "snake/internal/controls"

// Grid is cells in rows and columns, one of which has the focus. All are in view.
type Grid struct {
	Focus int
}

// Show fills the area with count panels. It calls show for the inside of each, and choose when one is chosen.
func (g *Grid) Show(f *Frame, area Rect, count, columns int, choose func(i int), show func(i int, cell Rect, ink Ink)) {
	if count == 0 {
		return
	}
	rows := (count + columns - 1) / columns
	cell := func(i int) Rect { return area.Row(i/columns, rows, rowGap).Column(i%columns, columns, rowGap) }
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
	for i := range count {
		if f.entered(cell(i)) {
			g.Focus = i
		}
	}
	if chosen := g.Focus; f.In.Did(controls.Confirm) || f.Clicked(cell(chosen)) {
		f.act(Chose, func() { choose(chosen) })
	} else if g.Focus != before {
		f.cue(Moved)
	}
	for i := range count {
		ink := f.Ink(i == g.Focus)
		f.Round(cell(i), min(panelRadius, cell(i).H/4), ink.Fill)
		show(i, cell(i), ink)
	}
}
