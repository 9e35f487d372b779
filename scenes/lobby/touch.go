package lobby

import (
	"cmp"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/scenes/choices"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// side is one of a lobby's two lists, and the picture that fills the room below it.
type side struct {
	rows    []ui.Row
	picture func(ui.Rect)
}

// showByTouch lays a lobby out for fingers: the players beside the game or, on an upright screen, each in a tab.
// Help is shown unless the row with the focus has its own.
func showByTouch(f *ui.Frame, columns *ui.Columns, body ui.Rect, players, game side, help string) {
	const helpHeight = 44
	var left, right, helpArea ui.Rect
	if f.Upright() {
		tab := 0
		if helpArea = body.CutBottom(helpHeight+12).Pad(0, 2); columns.OnRight {
			tab, right, players = 1, body, side{}
		} else {
			left, game = body, side{}
		}
		shown := [...]*ui.Rect{&left, &right}[tab]
		f.Tabs(f.CutTabs(shown, 0, 0), []string{lang.T("Players"), lang.T("The game")}, tab, func(tab int) { columns.OnRight = tab == 1 })
	} else {
		left, right = body.Column(0, 2, 16), body.Column(1, 2, 16)
		helpArea = ui.Rect{X: right.X, Y: right.Y - helpHeight - 6, W: right.W, H: helpHeight}
	}
	pitch := float64(ui.TouchRow)
	if body.H > 620 {
		pitch = 58
	}
	players.showPicture(left, pitch)
	game.showPicture(right, pitch)
	columns.Left.RowHeight, columns.Right.RowHeight = pitch, pitch
	columns.Show(f, left, players.rows, right, game.rows)
	f.CenteredParagraph(helpArea, cmp.Or(columns.Help(), help), ui.Style{Size: ui.Small, Color: f.Colors.Muted})
}

// showPicture shows the picture if the rows leave room for it.
func (s side) showPicture(area ui.Rect, pitch float64) {
	const leastPicture = 130
	if area.CutTop(float64(len(s.rows))*pitch + 2); s.picture != nil && area.H >= leastPicture {
		s.picture(area)
	}
}

// touchRows lists the seats that are taken. Choosing one offers what can be changed about it.
func (c *playerColumn) touchRows(f *ui.Frame, setup match.Setup) (rows []ui.Row) {
	devices := devicesOf(&c.state.Seats)
	for slot, seat := range c.state.Seats.InSlotOrder() {
		who := c.state.Seats[seat]
		detail, choose := c.nameOf(who), func() { c.offerForBot(f, setup, slot, seat) }
		if who.IsPerson {
			detail, choose = cmp.Or(touchName(f, devices[slot]), detail), func() { c.offerForPerson(f, setup, slot, seat) }
		}
		rows = append(rows, seatRow(f, c.app, setup, slot, "", detail, choose))
	}
	if extra := c.state.ExtraBots(); extra > 0 {
		rows = append(rows, ui.Heading(lang.T("More bots: %d", extra)))
	}
	return rows
}

// touchName says where a person swipes, or is "" if they do not.
func touchName(f *ui.Frame, devices []controls.Device) string {
	first, second := lang.T("Left half"), lang.T("Right half")
	if f.Upright() {
		first, second = lang.T("Bottom half"), lang.T("Top half")
	}
	return map[controls.Device]string{controls.Touchscreen: lang.T("Swipes"), controls.FirstHalf: first, controls.SecondHalf: second}[devices[len(devices)-1]]
}

func (c *playerColumn) offerForPerson(f *ui.Frame, setup match.Setup, slot, seat int) {
	c.offerForSeat(f, setup, slot, seat, ui.Button(lang.T("Name"), func() { c.askName(f, slot) }), ui.Button(lang.T("Colour"), func() { c.nextColor(slot) }))
}

func (c *playerColumn) offerForBot(f *ui.Frame, setup match.Setup, slot, seat int) {
	var skills []ui.Row
	for _, rival := range choices.Rivals {
		skills = append(skills, ui.Button(lang.Of(rival.Name), func() { c.state.Seats[seat].Bot = rival.ID }))
	}
	c.offerForSeat(f, setup, slot, seat, skills...)
}

func (c *playerColumn) offerForSeat(f *ui.Frame, setup match.Setup, slot, seat int, actions ...ui.Row) {
	actions = append(actions, teamChange(setup, slot, func(team int) { c.setTeam(seat, team) })...)
	f.Offer(words.SeatName(setup, slot), append(actions, ui.Button(lang.T("Free the seat"), func() { c.state.Free(seat) }))...)
}

// addingRows seat one more person at the touchscreen, or a bot, if that is allowed and there is room.
func (c *playerColumn) addingRows(friend, bots bool) (rows []ui.Row) {
	seats := &c.state.Seats
	if layout, free := freeHalf(seats); free && friend {
		rows = append(rows, ui.Button("+ "+lang.T("Add a friend"), func() { join(seats, layout) }).Detail(lang.T("on this screen")))
	}
	if bots && seats.Of(lobby.Nobody) >= 0 {
		rows = append(rows, ui.Button("+ "+lang.T("Add a bot"), c.addBot))
	}
	return rows
}
