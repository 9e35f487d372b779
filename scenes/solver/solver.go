// Package solver is the screen on which a bot fills the whole board. The bot is in internal/solver.
package solver

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/choices"
	"snake/scenes/hud"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/modes"
	"snake/systems/render"
)

const (
	// stepBudget is how much of a frame goes to stepping.
	stepBudget = 2 * time.Millisecond
	// fastestGlide is the speed above which sliding and effects are only a blur.
	fastestGlide = 60
)

var (
	speeds = []int{4, 12, 60, 250, 1000, 4000, 12000}
	boards = []components.Size{{Width: 10, Height: 10}, {Width: 16, Height: 12}, {Width: 32, Height: 24}, {Width: 30, Height: 30}, {Width: 54, Height: 36}}
)

// Screen is the screen on which the solver fills a board.
type Screen struct {
	app          *shell.App
	board, speed int // indices into boards and speeds
	paused       bool
	round        *preview.BotRound
}

func setupOn(board components.Size) match.Setup {
	setup := match.Default(modes.Single)
	setup.Board, setup.Seats = board, match.Seats(0, bot.Solver.ID)
	return setup
}

// Sample is the solver on a small board, as a picture for a menu.
func Sample() match.Setup { return setupOn(boards[0]) }

// New starts the solver on a new board.
func New(app *shell.App) *Screen {
	s := &Screen{app: app, board: 1, speed: 2}
	if app.Settings.ReducedMotion {
		s.speed = 1
	}
	s.restart()
	return s
}

func (s *Screen) restart() {
	round, err := preview.NewBotRound(s.app.NewView(), setupOn(boards[s.board]).Reseeded(s.app.Seed()))
	if err != nil {
		panic(err) // the setups are fixed, and tested
	}
	s.round, s.paused = round, false
	s.setSpeed(s.speed)
}

func (s *Screen) setSpeed(speed int) {
	s.speed = speed
	s.round.SinceStep = s.interval()
	s.round.View.Reset()
}

func (s *Screen) interval() time.Duration {
	return time.Second / time.Duration(speeds[s.speed])
}

func (s *Screen) glides() bool { return speeds[s.speed] <= fastestGlide }

// Update implements shell.Scene.
func (s *Screen) Update(f *ui.Frame) {
	r := s.round
	moving := !s.paused && (!r.Over() || r.SinceStep < s.interval() || r.View.Busy())
	if moving {
		s.advance()
	}
	area := s.showControls(f)
	f.NoticesIn(area)
	var glide time.Duration
	if s.glides() {
		glide = s.interval()
	}
	r.Show(f, area, glide, moving)
}

// showControls shows all but the board, and returns the room for that.
func (s *Screen) showControls(f *ui.Frame) (area ui.Rect) {
	const columnWidth = 360
	label := lang.T("Steps a second")
	if !f.Touch() {
		area = hud.Widen(f, f.Footer(append([]ui.Hint{ui.On(controls.Back, lang.T("Back"), s.app.Pop)}, s.hints()...)...))
		bar := hud.CutBar(&area)
		choices.ShowSpeeds(f, area.CutBottom(choices.SpeedsHeight), label, speeds, s.speed, s.setSpeed)
		area.CutBottom(hud.Gap)
		board := f.Units(render.Fit(f.Pixels(area), s.round.World.Board.Size).Outer)
		s.showFigures(f, bar.Centered(board.W, bar.H))
		return area
	}
	area = f.Page(lang.T("Watch the solver"), s.app.Pop)
	column := &area
	if !f.Upright() {
		column = new(area.CutRight(columnWidth))
		area.CutRight(hud.Gap)
	}
	s.showFigures(f, hud.CutBar(column))
	f.CutHints(column, s.hints()...)
	column.CutBottom(hud.Gap)
	choices.ShowSpeeds(f, column.CutBottom(ui.Fingertip), "", speeds, s.speed, s.setSpeed)
	f.Text(column.CutBottom(30), label, ui.Caption(f))
	return area
}

// advance plays the steps that are due. Those that the budget leaves are dropped.
func (s *Screen) advance() {
	r, interval, deadline := s.round, s.interval(), time.Now().Add(stepBudget)
	for r.Pass(s.app.Delta); r.SinceStep >= interval && !r.Over(); {
		r.SinceStep -= interval
		if r.Advance(); s.glides() || r.Over() {
			r.View.Observe(r.World)
		}
		if time.Now().After(deadline) {
			r.SinceStep %= interval
		}
	}
}

func (s *Screen) hints() []ui.Hint {
	toggle := ui.Key(ebiten.KeySpace, controls.PadA, lang.T("Pause"), func() { s.paused = true })
	switch {
	case s.round.Over():
		toggle = ui.Key(ebiten.KeySpace, controls.PadA, lang.T("Play again"), s.restart)
	case s.paused:
		toggle = ui.Key(ebiten.KeySpace, controls.PadA, lang.T("Play"), func() { s.paused = false })
	}
	return []ui.Hint{
		toggle.Main(),
		ui.Key(ebiten.KeyB, controls.PadX, lang.T("Board %s", words.Size(boards[s.board])), s.nextBoard),
		ui.Key(ebiten.KeyR, controls.PadY, lang.T("Restart"), s.restart),
	}
}

func (s *Screen) nextBoard() {
	s.board = (s.board + 1) % len(boards)
	s.restart()
}

func (s *Screen) showFigures(f *ui.Frame, area ui.Rect) {
	w := s.round.World
	hud.ShowGauge(f, area.CutRight(area.W/3), components.Gauge{Label: lang.Mark("Steps"), Value: w.Round.Step}, f.Ink(s.round.Over()))
	area.CutRight(hud.Gap)
	filled := components.Gauge{Label: lang.Mark("Cells filled"), Style: components.Bar, Value: w.Players[0].Length(), Max: w.Board.Cells()}
	if s.round.Over() {
		filled.Label = lang.Mark("The board is full")
	}
	hud.ShowGauge(f, area, filled, f.Ink(false))
}
