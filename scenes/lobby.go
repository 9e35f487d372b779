package scenes

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/store"
	"snake/scenes/ui"
)

// lobby is the screen that chooses who plays a setup.
type lobby struct {
	app   *App
	setup match.Setup
	seats seating
	crowd []match.Seat // the setup's bots for which the lobby has no seat
	// A setup that brings its own bots neither starts from the last lobby nor replaces it.
	remembers bool
	opened    bool

	pads      []controls.Device
	layouts   [len(controls.Layouts)]string // their labels
	pressedAt [lobbySeats]time.Time         // when each person last pressed something
	list      ui.List
	preview   preview
}

const (
	lobbyRowHeight = 51
	flashTime      = 250 * time.Millisecond
	// joinButtons leaves a gamepad that has not joined a way to move about and to leave.
	joinButtons = ^(controls.PadUp | controls.PadRight | controls.PadDown | controls.PadLeft | controls.PadB)
)

func newLobby(app *App, setup match.Setup) *lobby {
	l := &lobby{app: app, setup: setup, seats: seatingOf(setup.Seats), remembers: setup.Humans() == len(setup.Seats)}
	l.crowd = slices.DeleteFunc(slices.Clone(setup.Seats[min(len(setup.Seats), lobbySeats):]), match.Seat.Human)
	l.Resume()
	return l
}

// Resume names the keys again, as they may have been changed in a pause.
func (l *lobby) Resume() {
	for i, layout := range controls.Layouts {
		l.layouts[i] = l.app.Keys.Label(layout)
	}
}

// newOpenLobby is the title menu's lobby. Until the player has made one, it offers a game against bots.
func newOpenLobby(app *App, setup match.Setup) *lobby {
	l := newLobby(app, setup)
	l.seats = seatingOf(match.Seats(1, bot.Easy.ID, bot.Normal.ID, bot.Normal.ID))
	return l
}

func (l *lobby) Update(f *ui.Frame) {
	l.followPads(f.In)
	if !l.opened {
		l.open(f.In)
	}
	if l.admit(f.In) {
		f.In = controls.Input{}
	}
	body := f.Page(lang.T("Who plays?"), l.app.Pop,
		ui.Key(ebiten.KeyEnter, controls.PadStart, lang.T("Start"), l.start),
		ui.Key(ebiten.KeyB, controls.PadY, lang.T("Add a bot"), l.addBot),
		ui.Key(ebiten.KeyX, controls.PadX, lang.T("Free the seat"), l.freeSeat))

	rows := []ui.Row{ui.Button(lang.T("Start"), l.start)}
	for seat := range l.seats {
		rows = append(rows, l.seatRow(seat))
	}
	column := cutColumn(&body, body.W*0.54)
	column.H = float64(len(rows))*lobbyRowHeight - 6
	l.showBadges(f, column.CutLeft(50), len(rows))
	l.list.RowHeight = lobbyRowHeight
	l.list.Show(f, column, rows...)
	l.showSetup(f, body)
}

func (l *lobby) showSetup(f *ui.Frame, area ui.Rect) {
	setup, _ := l.lineUp()
	f.Text(area.CutTop(lobbyRowHeight-6), roundTitle(setup), ui.Style{Size: ui.Large, Bold: true, Align: ui.Center})
	area.CutTop(6)
	if picture := area.CutTop(min(area.W*0.7, 270)); len(setup.Seats) > 0 {
		l.preview.show(f, l.app, picture, setup)
	}
	area.CutTop(14)
	if len(l.crowd) > 0 {
		f.Text(area.CutTop(28), lang.T("More bots: %d", len(l.crowd)), ui.Style{Bold: true, Align: ui.Center})
	}
	f.Paragraph(area, cmp.Or(l.list.Help(), l.invitation()), ui.Style{Align: ui.Center, Color: f.Colors.Muted})
}

// addBot seats another bot like the last one.
func (l *lobby) addBot() {
	rival := occupant{bot: bot.Normal.ID}
	for _, who := range l.seats {
		if who.bot != "" {
			rival = who
		}
	}
	if seat := slices.Index(l.seats[:], nobody); seat >= 0 {
		l.seats[seat] = rival
	}
}

// freeSeat empties the seat with the focus or, from Start, the last one taken.
func (l *lobby) freeSeat() {
	seat := l.list.Focus - 1
	if seat < 0 {
		for seat = len(l.seats) - 1; seat > 0 && l.seats[seat] == nobody; {
			seat--
		}
	}
	l.seats[seat] = nobody
}

func (l *lobby) lineUp() (match.Setup, [][]controls.Device) {
	setup := l.setup
	seats, devices := l.seats.lineUp(l.app.seatColor)
	setup.Seats = slices.Concat(seats, l.crowd)
	return setup, devices
}

func (l *lobby) start() {
	if l.seats.people() == 0 {
		l.app.Notify(lang.T("At least one person must play."))
		return
	}
	if l.remembers {
		l.app.ChangeSettings(func(s *store.Settings) { s.Lobby = l.seats.names() })
	}
	setup, devices := l.lineUp()
	l.app.Push(roundScene(l.app, setup.Reseeded(l.app.Seed()), roundNotes{Devices: devices}))
}
