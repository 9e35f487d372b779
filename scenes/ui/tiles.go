package ui

// Tile is a button with a picture, for a menu on a touchscreen.
type Tile struct {
	Row   Row
	Area  Rect
	Icon  func(Rect)
	About string // under the label
	Main  bool
}

// ShowTiles is Show for buttons that each have a place of their own. Only a gamepad needs to see the focus.
func (l *List) ShowTiles(f *Frame, tiles ...Tile) {
	row := func(i int) Row { return tiles[i].Row }
	l.Focus = clamp(l.Focus, 0, len(tiles)-1)
	l.steer(f.In, len(tiles), len(tiles), row)
	l.answer(f, row(l.Focus))
	for i, t := range tiles {
		ink := f.Ink(false)
		if f.resting(t.Area) || f.usingPad && i == l.Focus {
			ink = f.Ink(true)
		} else if t.Main {
			ink = f.mainInk()
			ink.Muted = ink.Text
		}
		if f.Shortcut(t.Row); f.Clicked(t.Area) {
			t.Row.choose(f)
		}
		t.show(f, ink)
	}
}

func (t Tile) show(f *Frame, ink Ink) {
	const wideTile = 320
	f.Panel(t.Area, ink.Fill)
	inside, side := t.Area.Pad(8, 2), min(t.Area.H-16, t.Area.W/4, 56)
	t.Icon(inside.CutLeft(side).Fit(1, 1))
	inside.CutLeft(10)

	label, quiet := Style{Size: Medium, Bold: true, Color: ink.Text}, Style{Size: Small, Color: ink.Muted}
	about, detail := t.About, t.Row.detail
	switch {
	case t.Area.W > wideTile && about == "":
		label.Size = Large
		inside.CutRight(6)
	case about != "":
		label.Size = Body
	default: // there is no room beside the label
		about, detail = detail, ""
	}
	aboutHeight := min(quiet.Height(about, inside.W), inside.H-label.Size*lineHeight)
	labelHeight := min(label.Height(t.Row.label, inside.W), inside.H-aboutHeight)
	inside = inside.Centered(inside.W, labelHeight+aboutHeight)
	line := inside.CutTop(labelHeight)
	if detail != "" {
		f.Text(line.CutRight(quiet.Width(detail)), detail, quiet)
	}
	if labelHeight < 1.5*label.Size*lineHeight {
		f.Text(line, t.Row.label, label)
	} else {
		f.Paragraph(line, t.Row.label, label)
	}
	f.Paragraph(inside, about, quiet)
}
