package play

import (
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/scenes/hud"
	"snake/scenes/seats"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// On a touchscreen the buttons lie beside the board, never on it. The action button
// is for the left thumb, so that the right one is free to swipe.

const actionSize, pauseSize, halfLabel = 80, 56, 34

// layOutUpright has the status bar at the top and the buttons at the bottom.
// What a wide board leaves goes to a larger score, and to room for swipes that hide nothing.
func (s *Screen) layOutUpright() {
	const mostGrowth, leastPad = 64, 70
	f, l := s.f, s.loop
	s.area = f.Bounds().Inset(hud.Gap)
	s.showStrips()
	deck := s.area.CutBottom(actionSize)
	s.area.CutBottom(hud.Gap)
	s.showPauseButton(deck.CutRight(pauseSize))
	deck.CutRight(hud.Gap)
	s.Bar.Area = hud.CutBar(&s.area)
	for _, device := range s.actionDevices() {
		if device == controls.SecondHalf { // for someone who sits opposite
			s.showActionButton(s.Bar.Area.CutRight(actionSize).Fit(1, 1), device)
			s.Bar.Area.CutRight(hud.Gap)
		} else {
			s.showActionButton(deck.CutLeft(actionSize), device)
			deck.CutLeft(hud.Gap)
		}
	}
	if !s.showHints(deck, hintsOf(l)) {
		s.side = deck
	}
	s.showPills(&s.area)

	column := s.area
	s.area = s.area.Pad(hud.TouchMargin-hud.Gap, 0)
	if len(l.People.Desk) > 1 {
		return // the board stays in the middle, between the two halves
	}
	_, height := hud.Extent(f, s.area, l.World().Board.Size, len(l.People.Desk))
	if s.area.H-height >= mostGrowth+2*leastPad || l.Setup().IsPuzzle() {
		s.Bar.Area.H += s.area.CutTop(min(mostGrowth, s.area.H-height)).H
	}
	if spare := s.area.H - height - hud.Gap; spare >= leastPad && len(l.People.Desk) == 1 {
		s.pad, s.area.H = column.CutBottom(spare), height
		s.showPad()
	}
}

// layOutSideways gives the board all the height, between the status bar and the buttons.
func (s *Screen) layOutSideways() {
	const leastColumn, mostColumn = 132, 200
	f, l := s.f, s.loop
	s.area = f.Bounds().Pad(hud.Gap, hud.TouchMargin)
	width, _ := hud.Extent(f, s.area.Pad(leastColumn+hud.Gap, 0), l.World().Board.Size, len(l.People.Desk))
	width = min((s.area.W-width)/2-hud.Gap, mostColumn)
	rightWidth := width
	if len(l.World().Players) > 2 { // for the names of the ranking
		rightWidth = max(width, hud.SideWidth)
	}
	left, right := s.area.CutLeft(width).Pad(0, hud.TouchMargin), s.area.CutRight(rightWidth).Pad(0, hud.TouchMargin)
	s.area = s.area.Pad(hud.Gap, 0)
	s.showStrips()

	top := right.CutTop(pauseSize)
	s.showPauseButton(top.CutRight(pauseSize))
	right.CutTop(hud.Gap)
	for _, device := range s.actionDevices() {
		column := &left
		if device == controls.SecondHalf {
			column = &right
		}
		s.showActionButton(column.CutBottom(actionSize), device)
		column.CutBottom(hud.Gap)
	}
	f.CutHints(&right, hintsOf(l)...)
	s.showPills(&right)
	s.Bar.Area, s.side = left, right
}

// layOutResult is makeRoomForResult on a touchscreen. The panel says all that the status bar would, and takes its room.
func (s *Screen) layOutResult() {
	const leastBoard, leastPanel, mostSpare, lowWidth, tabletWidth = 120, 290, 50, 510, 400
	f, l := s.f, s.loop
	s.area = f.Bounds().Inset(hud.Gap)
	if f.Upright() {
		f.CutHints(&s.area, hintsOf(l)...)
		s.showPills(&s.area)
		size := l.World().Board.Size
		least := leastPanel + menuHeight(f, l, l.result.Rows) + 26*float64(min(len(l.World().Players)-1, 3))
		spare := s.area.H - s.area.Fit(float64(size.Width+1), float64(size.Height+1)).H
		s.panel = s.area.CutBottom(min(max(least, spare), least+mostSpare, s.area.H-leastBoard))
		s.panel.Y += slideLeft(l) * s.panel.H
		s.area.CutBottom(hud.Gap)
		return
	}
	width := float64(tabletWidth)
	if f.Low() {
		width = lowWidth
	}
	s.panel = s.area.CutRight(width)
	s.panel.X += slideLeft(l) * s.panel.W
	s.area.CutRight(hud.Gap)
	f.CutHints(&s.area, hintsOf(l)...)
	s.showPills(&s.area)
}

// showHints shows the hints that are buttons, and reports whether there are any.
func (s *Screen) showHints(area ui.Rect, hints []ui.Hint) (shown bool) {
	for _, hint := range hints {
		shown = shown || hint.Width(s.f) > 0
	}
	s.f.Hints(area, hints...)
	return shown
}

// showPills cuts the pills from the bottom of an area.
func (s *Screen) showPills(area *ui.Rect) {
	const padding = 4
	for _, p := range pillsOf(s.f, s.loop) {
		style := ui.Style{Size: ui.Small, Bold: true, Align: ui.Center, Color: p.ink.Text}
		width := min(style.Width(p.text), area.W-4*padding)
		height := style.Height(p.text, width)
		inside := area.CutBottom(height+2*padding+hud.Gap).Centered(width, height)
		s.f.Panel(inside.Pad(-2*padding, -padding), p.ink.Fill)
		s.f.Paragraph(inside, p.text, style)
	}
}

func (s *Screen) showPauseButton(area ui.Rect) {
	f, l := s.f, s.loop
	if !l.playing() {
		return
	}
	area = area.Centered(pauseSize, pauseSize)
	f.Round(area, area.H, f.Colors.Panel)
	for i := range 2 {
		f.Round(area.Centered(18, 20).Column(i, 2, 6), 2, f.Colors.Text)
	}
	if f.Clicked(area) {
		f.IgnoreFingers()
		f.In = controls.Input{} // or the tap would also choose the row that appears under it
		l.pause()
	}
}

// actionDevices are the parts of the touchscreen that need an action button.
func (s *Screen) actionDevices() (devices []controls.Device) {
	for _, who := range s.loop.People.Desk {
		if device, swipes := who.Swipes(); swipes && usesAction(s.loop.Setup()) {
			devices = append(devices, device)
		}
	}
	return devices
}

func (s *Screen) showActionButton(area ui.Rect, device controls.Device) {
	if s.loop.playing() {
		s.f.ActionButton(area, device, actionLabel(s.loop.Setup()))
	}
}

// showPad marks the room for swipes, and answers a finger there with a dot.
func (s *Screen) showPad() {
	const dot = 44
	f, l := s.f, s.loop
	text := lang.T("Swipe anywhere to steer")
	switch {
	case l.Setup().IsPuzzle():
		text = lang.T("Each swipe is one move")
	case l.phase == Waiting: // the briefing lies here
		return
	}
	if f.Round(s.pad, 18, ui.Fade(f.Colors.Panel, 0.45)); !l.playing() || l.People.Lone().Life.Out() {
		return
	}
	f.Text(s.pad, text, ui.Style{Size: ui.Medium, Align: ui.Center, Color: f.Colors.Muted})
	if at := f.Pointer(); s.pad.Inset(dot / 2).Contains(at) {
		f.Round(ui.Rect{X: at.X, Y: at.Y}.Centered(dot, dot), dot, ui.Fade(f.Colors.Accent, 0.35))
	}
}

// showHalves frames each half of a shared touchscreen in its person's colour, and says whose it is.
func (s *Screen) showHalves() {
	for _, who := range s.loop.People.Desk {
		if device, swipes := who.Swipes(); swipes && device != controls.Touchscreen && s.f.Touch() {
			s.tags = append(s.tags, s.showHalf(who, device))
		}
	}
}

func (s *Screen) showHalf(who *seats.Person, device controls.Device) (label ui.Rect) {
	f, l := s.f, s.loop
	half, color := f.Half(device).Inset(1), l.App.Theme.Player(int(*who.Player.Color)).Main
	f.Round(half, 14, ui.Fade(color, 0.12))
	f.Outline(half, 14, 3, color)

	text, style := lang.T("%s swipes here", words.SeatName(l.Setup(), who.Player.Slot)), ui.Style{Size: ui.Medium, Bold: true, Align: ui.Center}
	room := s.area.Inset(hud.Gap)
	switch {
	case !f.Upright():
		room = room.Column(int(controls.FirstHalf-device), 2, hud.Gap)
		label = room.CutTop(halfLabel)
	case device == controls.FirstHalf:
		label = room.CutBottom(halfLabel)
	default:
		label = room.CutTop(halfLabel)
	}
	label = label.Centered(min(style.Width(text)+24, label.W), halfLabel)
	f.Round(label, halfLabel, f.Colors.Background)
	f.Outline(label, halfLabel, 3, color)
	f.Text(label.Pad(8, 0), text, style)
	return label
}
