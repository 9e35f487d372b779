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
	"snake/internal/sound"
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

	pads    []controls.Device
	layouts [len(controls.Layouts)]string // their labels
	waved   [lobbySeats]time.Time         // when each person last pressed something
	list    ui.List
	preview preview
}

const (
	lobbyRowHeight = 51
	waveTime       = 250 * time.Millisecond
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
	if l.greet(f.In) {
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

// followPads frees the seat of a gamepad that has gone.
func (l *lobby) followPads(in controls.Input) {
	l.pads = l.pads[:0]
	for _, pad := range in.Pads {
		l.pads = append(l.pads, controls.Gamepad(pad.ID))
	}
	for _, device := range in.Unplugged {
		if seat := slices.Index(l.seats[:], person(device)); seat >= 0 {
			l.seats[seat] = nobody
		}
	}
}

// open recalls the last lobby, which has to wait until the gamepads are known.
func (l *lobby) open(in controls.Input) {
	l.opened = true
	if last := seatingNamed(l.app.Settings.Lobby, l.pads); l.remembers && last.people() > 0 {
		l.seats = last
	}
	// A button that is still down opened the lobby, so a lone person holds that gamepad.
	if opener := slices.IndexFunc(in.Pads, func(pad controls.Pad) bool { return pad.Held != 0 }); opener >= 0 && l.seats.people() == 1 {
		l.seats[slices.IndexFunc(l.seats[:], func(who occupant) bool { return who.isPerson })] = person(l.pads[opener])
	}
}

// greet seats whoever pressed something, or lights up the seat that they have.
// It reports whether that was all that the input meant.
func (l *lobby) greet(in controls.Input) (spent bool) {
	hello := func(device controls.Device, joins bool) {
		if joins && !slices.Contains(l.seats[:], person(device)) && l.seats.join(device) {
			spent = true
			l.app.Sound.Play(sound.MenuConfirm)
		}
		if seat := slices.Index(l.seats[:], person(device)); seat >= 0 {
			l.waved[seat] = l.app.Now
		}
	}
	for _, key := range in.Pressed {
		if layout, _, steers := l.app.Keys.Find(key); steers {
			hello(layout, !controls.MovesFocus(key))
			spent = spent || !controls.MovesFocus(key)
		}
	}
	for _, pad := range in.Pads {
		if pad.Pressed != 0 {
			hello(controls.Gamepad(pad.ID), pad.Pressed&joinButtons != 0)
		}
	}
	return spent
}

// candidates lists who could have a seat.
func (l *lobby) candidates(seat int) []occupant {
	all := []occupant{nobody}
	for _, rival := range rivals {
		all = append(all, occupant{bot: rival.ID})
	}
	for _, device := range slices.Concat(controls.Layouts[:], l.pads) {
		if l.seats.admits(seat, person(device)) {
			all = append(all, person(device))
		}
	}
	if !slices.Contains(all, l.seats[seat]) {
		all = append(all, l.seats[seat])
	}
	return all
}

func (l *lobby) seatRow(seat int) ui.Row {
	who, candidates := l.seats[seat], l.candidates(seat)
	names := make([]string, len(candidates))
	for i, candidate := range candidates {
		names[i] = l.nameOf(candidate)
	}
	label, help := "", ""
	if who.isPerson {
		number := peopleAmong(l.seats[:seat+1])
		if label = playerName(number); number == 1 {
			label = cmp.Or(l.app.Settings.Name, label)
		}
	} else if who != nobody {
		known, _ := bot.ByID(who.bot)
		label, help = lang.T("Bot"), lang.Of(known.About)
	}
	return ui.Choice(label, names, slices.Index(candidates, who), func(i int) { l.seats[seat] = candidates[i] }).Help(help)
}

func (l *lobby) nameOf(who occupant) string {
	switch {
	case who == nobody:
		return lang.T("Free seat")
	case !who.isPerson:
		known, _ := bot.ByID(who.bot)
		return cmp.Or(lang.Of(known.Name), lang.T("Bot"))
	case who.device.IsPad():
		return padName(who.device)
	case l.app.Keys[who.device] == controls.DefaultKeymap()[controls.Arrows]:
		return lang.T("Arrow keys")
	}
	return l.layouts[who.device]
}

// showBadges shows each seat's colour beside its row; the first row is Start.
func (l *lobby) showBadges(f *ui.Frame, area ui.Rect, rows int) {
	area.CutRight(6)
	for seat, who := range l.seats {
		cell := area.Row(seat+1, rows, 6).Fit(1, 1)
		if who.isPerson && l.app.Now.Sub(l.waved[seat]) < waveTime {
			f.Outline(cell, cell.H, 3, f.Colors.Text)
		}
		if who == nobody {
			cell = cell.Inset(8)
		}
		l.app.showBadge(f, cell.Inset(5), l.app.seatColor(seat))
	}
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

// invitation says how one more person can join.
func (l *lobby) invitation() string {
	if l.seats.people() == match.MaxHumans {
		return lang.T("Four people is the most. Bots can take the other seats.")
	}
	for _, layout := range controls.Layouts {
		if !slices.Contains(l.seats[:], person(layout)) && !slices.ContainsFunc(l.app.Keys[layout][:], controls.MovesFocus) {
			return lang.T("To join, press a button on a gamepad, or one of these keys:") + "\n" + l.layouts[layout]
		}
	}
	return lang.T("To join, press a button on a gamepad.")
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
