package play

import (
	"strconv"

	"snake/internal/controls"
	"snake/scenes/hud"
	"snake/scenes/ui"
	"snake/systems/render"
)

// Screen is one frame's picture of a round. A scene calls the methods that it wants, from the back to the front.
type Screen struct {
	// Bar is where the status bar goes.
	Bar hud.Bar

	f         *ui.Frame
	loop      *Loop
	area      ui.Rect // the board's
	board     hud.Board
	panel     ui.Rect   // the result's
	side, pad ui.Rect   // on a touchscreen, the room for the map and the ranking, and what an upright board leaves for swipes
	tags      []ui.Rect // the name tags that have been shown
}

// NewScreen shows the footer or the buttons, and lays out the rest.
func NewScreen(f *ui.Frame, l *Loop) Screen {
	s := Screen{f: f, loop: l}
	switch l.touch = f.Touch(); {
	case !f.Touch():
		s.area = hud.Widen(f, showFooter(f, l))
		s.showStrips()
		if s.Bar.Area = hud.CutBar(&s.area); l.ShowsResult() {
			s.area, s.panel = makeRoomForResult(l, s.area)
		}
	case l.ShowsResult():
		s.layOutResult()
	case f.Upright():
		s.layOutUpright()
	default:
		s.layOutSideways()
	}
	switch {
	case !f.Touch() && !l.ShowsResult():
		f.NoticesIn(f.Bounds()) // over the footer, which is clear of the board too
	case s.pad.H > 0:
		f.NoticesIn(s.pad)
	default:
		f.NoticesIn(s.area)
	}
	if l.phase == Ended && !l.ShowsResult() {
		f.IgnoreFingers() // they were meant for the snake
	}
	camera := hud.Camera{Whole: l.ShowsResult(), Television: isTelevision(l), Bare: l.ShowsResult() || f.Touch() && s.side.W == 0, Side: s.side}
	s.board = hud.NewBoard(f, s.area, l.view, l.Frame(), audience(l), camera)
	if len(l.People.Desk) == 2 && !f.Upright() && !s.board.Follows() && !l.World().ByLength() {
		s.Bar.Opposite = s.side
	}
	s.Bar.Above = s.board.Outer
	if l.ShowsResult() {
		s.Bar.Above.W = s.panel.X + s.panel.W - s.Bar.Above.X
	}
	if s.Bar.Area.H > 0 {
		showNextMedal(f, l, &s.Bar)
	}
	return s
}

// showStrips cuts the lines for a room and a series from the top of the area.
func (s *Screen) showStrips() {
	f, l := s.f, s.loop
	if l.room != nil {
		showLatencies(f, s.area.CutTop(stripHeight), l)
	}
	if l.Series != nil {
		hud.ShowTally(f, s.area.CutTop(hud.TallyHeight), l.Status(), l.notes.Series)
	}
}

// clicked reports whether a mouse was clicked in a pane. A tap does not count, as it may be a swipe that fell short.
func (s *Screen) clicked(pane render.Pane) bool {
	in := s.f.In
	return in.Mouse.Left.Pressed && in.Mouse.At.In(pane.Filled()) && len(in.Fingers) == 0
}

// ShowBoard runs the render systems: over the whole board or, if that is too large, round each person.
func (s *Screen) ShowBoard() {
	if s.board.Show(s.f, s.loop.Status(), s.loop.moving()); isTelevision(s.loop) && s.loop.phase == Running {
		showLastingNames(s.f, s.loop, s.board)
	}
}

// SteerByMouse turns a lone person towards a click on the board.
func (s *Screen) SteerByMouse() {
	l, mouse := s.loop, s.f.In.Mouse
	player := l.People.Lone()
	pane := s.board.PaneOf(player)
	if !s.clicked(pane) || player == nil || player.Snake == nil {
		return
	}
	head := player.Snake.Head.Position()
	board := pane.Around(head)
	cell, _ := board.CellAt(mouse.At)
	l.People.TurnTowards(player, board.Centre(cell).Sub(board.Centre(head)))
	switch {
	case l.phase != Waiting || l.room != nil:
	case waitsForAll(l):
		l.startCounting()
	default:
		l.enter(Running)
	}
}

// ShowNameTags puts each person's name and keys by their snake.
func (s *Screen) ShowNameTags() {
	s.showHalves()
	for _, who := range s.loop.People.Desk {
		if who.Player.Snake != nil || who.Player.Life.Returning() {
			s.tags = append(s.tags, showNameTag(s.f, s.loop, s.board.PaneOf(who.Player), s.keepInView(), who))
		}
	}
	for _, slot := range televised(s.loop) {
		if player := s.loop.World().Players[slot]; player.Snake != nil || player.Life.Returning() {
			s.tags = append(s.tags, showNameAtHead(s.f, s.loop, s.board.PaneOf(player), s.keepInView(), player))
		}
	}
}

// keepInView is what a card should not cover.
func (s *Screen) keepInView() landmarks {
	return landmarksOf(s.f, s.board, s.loop.World(), s.tags)
}

// ShowBriefing says what is played, while the round waits for its first key.
func (s *Screen) ShowBriefing() {
	const leastWidth = 400
	room := s.board.Covered
	if s.f.Touch() {
		room = s.area.Centered(min(max(room.W, leastWidth), s.area.W), s.area.H)
	}
	if s.f.Upright() && len(s.loop.People.Desk) > 1 {
		room = room.Pad(0, halfLabel+hud.Gap)
	}
	if s.pad.H > 0 {
		room.H = s.pad.Y + s.pad.H + cardMargin - room.Y
	}
	showBriefing(s.f, s.loop, room, s.pad, s.keepInView())
}

// ShowPause shows the rows of Parts.PauseRows over the board, beside the rules.
func (s *Screen) ShowPause() {
	f, l := s.f, s.loop
	rows := rowsOf(l, l.PauseRows)
	area := s.area
	if f.Touch() {
		area = f.Bounds()
	}
	f.Dim(area)
	l.menu.RowHeight = ui.RowHeight
	inside := showPauseCard(f, l, area, 54+menuHeight(f, l, rows))
	f.Text(inside.CutTop(42), pauseTitle(l), ui.Style{Size: ui.Title, Bold: true, Align: ui.Center})
	inside.CutTop(12)
	showMenu(f, l, inside, rows)
	// After the list, since Space also chooses a row.
	if l.phaseTime > 0 && (f.In.Did(controls.Pause) || f.In.Did(controls.Back)) {
		l.unpause()
	}
}

// paired reports whether a menu's rows are two to a line, which leaves room for what lies above them.
func paired(f *ui.Frame, l *Loop) bool {
	return f.Upright() || f.Touch() && !f.Low() && l.phase == Ended
}

func menuHeight(f *ui.Frame, l *Loop, rows []ui.Row) float64 {
	if paired(f, l) {
		return ui.PairedHeight(len(rows))
	}
	return f.ListHeight(len(rows), l.menu.RowHeight)
}

func showMenu(f *ui.Frame, l *Loop, area ui.Rect, rows []ui.Row) {
	if paired(f, l) {
		l.menu.ShowPaired(f, area, rows...)
	} else {
		l.menu.Show(f, area, rows...)
	}
}

// ShowCountdown shows the count before the snakes move, clear of people's snakes.
func (s *Screen) ShowCountdown() {
	f := s.f
	disc := s.board.Covered.Centered(96, 96)
	if inView := s.keepInView(); inView.hiddenBy(disc.Inset(-disc.W/2)) >= personWeight {
		disc = inView.clearest(cardPlaces(f, s.board.Covered, 2*disc.W, 2*disc.H)).Centered(disc.W, disc.H) // with room to see ahead
	}
	f.Round(disc, disc.W, f.Colors.Background)
	f.Text(disc, strconv.Itoa(counts-int(s.loop.phaseTime/countTime)), ui.Style{Size: ui.Huge, Bold: true, Align: ui.Center})
}

// ShowResult shows the result beside the board, once it is due. Summary fills the room that its words and rows leave.
func (s *Screen) ShowResult(summary func(*ui.Frame, ui.Rect)) {
	if l := s.loop; l.ShowsResult() {
		summary(s.f, l.result.show(s.f, l, s.panel))
	}
}
