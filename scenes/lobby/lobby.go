// Package lobby is the screen that sets up a game for several: who plays, what, and for how many wins.
package lobby

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/series"
	"snake/internal/store"
	"snake/scenes/play"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// Screen has the seats in one column, and the game in the other.
type Screen struct {
	app    *shell.App
	rounds *play.Launcher
	state  *lobby.Lobby

	// A setup that brings its own bots neither starts from the last lobby's seats nor replaces them.
	remembers  bool
	recalled   bool
	party      bool // it offers a series even to one person
	winsChosen bool // else they follow who plays what

	joining joining
	players playerColumn
	game    gameColumn
	columns ui.Columns
}

// New opens a lobby for a setup, with the setup's own seats or those of the last lobby.
func New(app *shell.App, rounds *play.Launcher, setup match.Setup) *Screen {
	l := &Screen{app: app, rounds: rounds, state: lobby.New(setup), remembers: setup.Humans() == len(setup.Seats)}
	l.players = playerColumn{app: app, state: l.state, joining: &l.joining, setTeam: func(seat, _ int) { l.state.NextTeam(seat) }}
	l.game = gameColumn{app: app, rounds: rounds, state: l.state, onWins: func() { l.winsChosen = true }}
	l.Resume()
	return l
}

// NewParty is the title menu's lobby. It offers a series of the party modes, with a seat free for a friend.
func NewParty(app *shell.App, rounds *play.Launcher, setup match.Setup) *Screen {
	l := New(app, rounds, setup)
	l.state.Seats = lobby.Seats{personAt(controls.WASD), lobby.Nobody, {Bot: bot.Easy.ID}, {Bot: bot.Easy.ID}}
	l.state.Shuffled, l.party = true, true
	return l
}

// Resume reads the keys, names and colours again, as they may have been changed in a pause.
func (l *Screen) Resume() {
	l.players.nameKeys()
	recallPeople(l.app, l.state)
}

// Update implements shell.Scene.
func (l *Screen) Update(f *ui.Frame) {
	l.joining.followPads(f.In, l.state)
	if !l.recalled {
		l.recall(f.In)
	}
	if l.joining.listen(l.app, f.In, &l.state.Seats) {
		f.In = controls.Input{}
	}
	if !l.winsChosen {
		l.state.Wins = l.offeredWins()
	}
	setup := l.state.Setup()
	if f.Touch() {
		l.showByTouch(f, setup)
		return
	}
	seatRows, gameRows := append([]ui.Row{l.startRow()}, l.players.rows(setup)...), l.game.rows(setup)
	l.columns.Steer(f, len(seatRows), len(gameRows))
	seat := -1
	if !l.columns.OnRight {
		seat = l.columns.Left.Focus - 1
	}
	body := f.Page(lang.T("Who plays?"), l.app.Pop, l.hints(seat)...)
	body = body.Centered(body.W, min(body.H, 560))

	left := f.Split(&body, body.W*0.54, 0.45)
	l.players.showActions(f, left.CutBottom(ui.ActionsHeight), setup, seat)
	l.columns.Left.RowHeight = (left.H + 6) / float64(len(seatRows))
	l.players.showBadges(f, &left, setup, len(seatRows))

	help := body.CutBottom(ui.HelpHeight - 6)
	body.CutBottom(8)
	l.columns.Right.RowHeight = 40
	right := body.CutBottom(l.columns.Right.RowHeight*float64(len(gameRows)) - 6)
	body.CutBottom(10)
	l.columns.Show(f, left, seatRows, right, gameRows)
	l.game.showPreview(f, body, setup)
	f.Paragraph(help, cmp.Or(l.columns.Help(), l.players.invitation()), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
}

func (l *Screen) showByTouch(f *ui.Frame, setup match.Setup) {
	seatRows, gameRows := append(l.players.touchRows(f, setup), l.players.addingRows(true, true)...), l.game.rows(setup)
	l.columns.Steer(f, len(seatRows), len(gameRows))
	body := f.Page(lang.T("Who plays?"), l.app.Pop, ui.Key(ebiten.KeyP, controls.PadStart, lang.T("Start"), l.start).Main())
	picture := func(area ui.Rect) { l.game.showPreview(f, area, setup) }
	players := side{rows: seatRows}
	if f.Upright() {
		players.picture = picture
	}
	showByTouch(f, &l.columns, body, players, side{gameRows, picture}, lang.T("Tap a player for their name, colour, skill or team."))
}

// offeredWins is one round for a crowd, in which a series could take hours, and for a lone person's own game.
func (l *Screen) offeredWins() int {
	if l.state.ExtraBots() > 0 || !l.party && !l.state.Shuffled && l.state.Seats.People() < 2 {
		return 1
	}
	return cmp.Or(l.app.Settings.Wins, lobby.UsualWins)
}

func (l *Screen) startRow() ui.Row {
	row := ui.Button(lang.T("Start"), l.start)
	if l.state.Plan().IsSeries() {
		return row.Detail(lang.T("First to %d", l.state.Wins))
	}
	return row
}

// hints are the footer's. Seat has the focus, or is -1.
func (l *Screen) hints(seat int) []ui.Hint {
	addBot := l.players.addBotHint()
	if l.columns.OnRight { // where Enter chooses a row
		return []ui.Hint{ui.Key(ebiten.KeyP, controls.PadStart, lang.T("Start"), l.start), addBot, l.columns.Hint(lang.T("Players"))}
	}
	return []ui.Hint{
		ui.Key(ebiten.KeyEnter, controls.PadStart, lang.T("Start"), l.start), addBot,
		ui.Key(ebiten.KeyX, controls.PadX, lang.T("Free the seat"), func() { l.freeSeat(seat) }),
		l.columns.Hint(lang.T("Other side")),
	}
}

// freeSeat empties a seat or, for -1, the last one taken.
func (l *Screen) freeSeat(seat int) {
	if seat < 0 {
		for seat = lobby.SeatCount - 1; seat > 0 && l.state.Seats[seat] == lobby.Nobody; {
			seat--
		}
	}
	l.state.Free(seat)
}

func (l *Screen) start() {
	if l.state.Seats.People() == 0 {
		l.app.Notify(lang.T("At least one person must play."))
		return
	}
	scene, err := l.firstRound()
	switch {
	case errors.Is(err, series.ErrNoRivals):
		l.app.Notify(lang.T("A series needs two players or two teams."))
	case err != nil:
		l.app.Warn(err)
	default:
		l.app.ChangeSettings(l.remember)
		l.app.Push(scene)
	}
}

func (l *Screen) firstRound() (shell.Scene, error) {
	devices := devicesOf(&l.state.Seats)
	if !l.state.Plan().IsSeries() {
		return l.rounds.NewScene(l.state.Setup().Reseeded(l.app.Seed()), devices), nil
	}
	s, err := l.state.Plan().Series(l.app.Seed())
	if err != nil {
		return nil, err
	}
	return l.rounds.SeriesScene(s, devices), nil
}

func (l *Screen) remember(s *store.Settings) {
	if l.remembers {
		s.Lobby = seatNames(&l.state.Seats)
	}
	if l.state.Wins > 1 {
		s.Wins = l.state.Wins
	}
}

// recall brings back the last lobby's seats, which has to wait until the gamepads are known.
func (l *Screen) recall(in controls.Input) {
	l.recalled = true
	seats := &l.state.Seats
	if last := seatsNamed(l.app.Settings.Lobby, l.joining.pads); l.remembers && last.People() > 0 {
		*seats = last
	}
	if lone := loneSeat(seats); lone >= 0 {
		seats[lone] = personAt(controls.WASD)
	}
	// If a gamepad's button is still down, that gamepad opened the lobby: give it to a lone person.
	if opener := slices.IndexFunc(in.Pads, func(pad controls.Pad) bool { return pad.Held != 0 }); opener >= 0 && seats.People() == 1 {
		seats[seats.InSlotOrder()[0]] = personAt(l.joining.pads[opener])
	}
}
