// Package lobby is the screen that chooses who plays: people, their keys or gamepads, and bots.
package lobby

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/store"
	"snake/scenes/play"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// Lobby is the screen that chooses who plays a setup.
type Lobby struct {
	app       *shell.App
	rounds    *play.Launcher
	setup     match.Setup
	seats     seating
	extraBots []match.Seat // the setup's bots for which the lobby has no seat
	// A setup that brings its own bots neither starts from the last lobby nor replaces it.
	remembers bool
	recalled  bool

	joining joining
	layouts [len(controls.Layouts)]string // their labels
	list    ui.List
	preview preview.Preview
}

const (
	rowHeight = 51
	flashTime = 250 * time.Millisecond
)

// New opens a lobby for a setup, with the setup's own seats or those of the last lobby.
func New(app *shell.App, rounds *play.Launcher, setup match.Setup) *Lobby {
	l := &Lobby{app: app, rounds: rounds, setup: setup, seats: seatingOf(setup.Seats), remembers: setup.Humans() == len(setup.Seats)}
	l.extraBots = slices.DeleteFunc(slices.Clone(setup.Seats[min(len(setup.Seats), Seats):]), match.Seat.Human)
	l.Resume()
	return l
}

// Resume names the keys again, as they may have been changed in a pause.
func (l *Lobby) Resume() {
	for i, layout := range controls.Layouts {
		l.layouts[i] = l.app.Keys.Label(layout)
	}
}

// NewAgainstBots is the title menu's lobby. Until the player has made one, it offers a game against bots.
func NewAgainstBots(app *shell.App, rounds *play.Launcher, setup match.Setup) *Lobby {
	l := New(app, rounds, setup)
	l.seats = seatingOf(match.Seats(1, bot.Easy.ID, bot.Normal.ID, bot.Normal.ID))
	return l
}

// Update implements shell.Scene.
func (l *Lobby) Update(f *ui.Frame) {
	l.joining.followPads(f.In, &l.seats)
	if !l.recalled {
		l.recall(f.In)
	}
	if l.joining.listen(l.app, f.In, &l.seats) {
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
	column := ui.CutColumn(&body, body.W*0.54)
	column.H = float64(len(rows))*rowHeight - 6
	l.showBadges(f, column.CutLeft(50), len(rows))
	l.list.RowHeight = rowHeight
	l.list.Show(f, column, rows...)
	l.showSetup(f, body)
}

func (l *Lobby) showSetup(f *ui.Frame, area ui.Rect) {
	setup, _ := l.currentSetup()
	f.Text(area.CutTop(rowHeight-6), words.Title(setup), ui.Style{Size: ui.Large, Bold: true, Align: ui.Center})
	area.CutTop(6)
	if picture := area.CutTop(min(area.W*0.7, 270)); len(setup.Seats) > 0 {
		l.preview.Show(f, l.app, picture, setup)
	}
	area.CutTop(14)
	if len(l.extraBots) > 0 {
		f.Text(area.CutTop(28), lang.T("More bots: %d", len(l.extraBots)), ui.Style{Bold: true, Align: ui.Center})
	}
	f.Paragraph(area, cmp.Or(l.list.Help(), l.invitation()), ui.Style{Align: ui.Center, Color: f.Colors.Muted})
}

// addBot seats another bot like the last one.
func (l *Lobby) addBot() {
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
func (l *Lobby) freeSeat() {
	seat := l.list.Focus - 1
	if seat < 0 {
		for seat = len(l.seats) - 1; seat > 0 && l.seats[seat] == nobody; {
			seat--
		}
	}
	l.seats[seat] = nobody
}

func (l *Lobby) currentSetup() (match.Setup, [][]controls.Device) {
	setup := l.setup
	seats, devices := l.seats.setupSeats(func(seat int) components.Color { return components.Color(seat) })
	setup.Seats = slices.Concat(seats, l.extraBots)
	return l.app.Profile.WithColor(setup), devices
}

func (l *Lobby) start() {
	if l.seats.people() == 0 {
		l.app.Notify(lang.T("At least one person must play."))
		return
	}
	if l.remembers {
		l.app.ChangeSettings(func(s *store.Settings) { s.Lobby = l.seats.names() })
	}
	setup, devices := l.currentSetup()
	l.app.Push(l.rounds.NewScene(setup.Reseeded(l.app.Seed()), devices))
}

// recall brings back the last lobby's seats, which has to wait until the gamepads are known.
func (l *Lobby) recall(in controls.Input) {
	l.recalled = true
	if last := seatingNamed(l.app.Settings.Lobby, l.joining.pads); l.remembers && last.people() > 0 {
		l.seats = last
	}
	// If a gamepad's button is still down, that gamepad opened the lobby: give it to a lone person.
	if opener := slices.IndexFunc(in.Pads, func(pad controls.Pad) bool { return pad.Held != 0 }); opener >= 0 && l.seats.people() == 1 {
		l.seats[slices.IndexFunc(l.seats[:], func(who occupant) bool { return who.isPerson })] = personAt(l.joining.pads[opener])
	}
}

// invitation says how one more person can join.
func (l *Lobby) invitation() string {
	if l.seats.people() == match.MaxHumans {
		return lang.T("Four people is the most. Bots can take the other seats.")
	}
	for _, layout := range controls.Layouts {
		if !slices.Contains(l.seats[:], personAt(layout)) && !slices.ContainsFunc(l.app.Keys[layout][:controls.ActionKey], controls.MovesFocus) {
			return lang.T("To join, press a button on a gamepad, or one of these keys:") + "\n" + l.layouts[layout]
		}
	}
	return lang.T("To join, press a button on a gamepad.")
}
