package scenes

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/ui"
	"snake/systems/modes"
	"snake/systems/render"
)

const (
	// solverBudget is how much of a frame goes to stepping.
	solverBudget = 2 * time.Millisecond
	// fastestGlide is the speed above which sliding and effects are only a blur.
	fastestGlide = 60
)

var (
	solverSpeeds = []int{4, 12, 60, 250, 1000, 4000, 12000}
	solverBoards = []components.Size{{Width: 10, Height: 10}, {Width: 16, Height: 12}, {Width: 32, Height: 24}, {Width: 30, Height: 30}, {Width: 54, Height: 36}}
)

// solverShow is the screen on which the solver fills a board.
type solverShow struct {
	app          *App
	board, speed int // indices into solverBoards and solverSpeeds
	paused       bool
	round        *botRound
}

func solverSetup(board components.Size) match.Setup {
	setup := match.Default(modes.Single)
	setup.Board, setup.Seats = board, match.Seats(0, bot.Solver.ID)
	return setup
}

func newSolverShow(app *App) Scene {
	s := &solverShow{app: app, board: 1, speed: 2}
	if app.Settings.ReducedMotion {
		s.speed = 1
	}
	s.restart()
	return s
}

func (s *solverShow) restart() {
	round, err := newBotRound(s.app, solverSetup(solverBoards[s.board]).Reseeded(s.app.Seed()))
	if err != nil {
		panic(err) // the setups are fixed, and tested
	}
	s.round, s.paused = round, false
	s.setSpeed(s.speed)
}

func (s *solverShow) setSpeed(speed int) {
	s.speed = speed
	s.round.sinceStep = s.interval()
	s.round.view.Reset()
}

func (s *solverShow) interval() time.Duration {
	return time.Second / time.Duration(solverSpeeds[s.speed])
}

func (s *solverShow) glides() bool { return solverSpeeds[s.speed] <= fastestGlide }

func (s *solverShow) Update(f *ui.Frame) {
	r := s.round
	moving := !s.paused && (!r.Over() || r.sinceStep < s.interval() || r.view.Busy())
	if moving {
		s.advance()
	}
	area := roundArea(f, f.Footer(s.hints()...))
	bar := cutStatus(&area)
	showSpeeds(f, area.CutBottom(speedsHeight), lang.T("Steps a second"), solverSpeeds, s.speed, s.setSpeed)
	area.CutBottom(cardGap)
	board := f.Units(render.Fit(f.Pixels(area), r.World.Board.Size).Outer)
	s.showFigures(f, bar.Centered(board.W, bar.H))
	var glide time.Duration
	if s.glides() {
		glide = s.interval()
	}
	r.show(f, area, glide, moving)
}

// advance plays the steps that are due. Those that the budget leaves are dropped.
func (s *solverShow) advance() {
	r, interval, deadline := s.round, s.interval(), time.Now().Add(solverBudget)
	for r.pass(s.app.passed); r.sinceStep >= interval && !r.Over(); {
		r.sinceStep -= interval
		if r.step(); s.glides() || r.Over() {
			r.view.Observe(r.World)
		}
		if time.Now().After(deadline) {
			r.sinceStep %= interval
		}
	}
}

func (s *solverShow) hints() []ui.Hint {
	toggle := ui.Key(ebiten.KeySpace, controls.PadA, lang.T("Pause"), func() { s.paused = true })
	switch {
	case s.round.Over():
		toggle = ui.Key(ebiten.KeySpace, controls.PadA, lang.T("Play again"), s.restart)
	case s.paused:
		toggle = ui.Key(ebiten.KeySpace, controls.PadA, lang.T("Play"), func() { s.paused = false })
	}
	return []ui.Hint{
		ui.On(controls.Back, lang.T("Back"), s.app.Pop),
		toggle,
		ui.Key(ebiten.KeyB, controls.PadX, lang.T("Board %s", solverBoards[s.board]), s.nextBoard),
		ui.Key(ebiten.KeyR, controls.PadY, lang.T("Restart"), s.restart),
	}
}

func (s *solverShow) nextBoard() {
	s.board = (s.board + 1) % len(solverBoards)
	s.restart()
}

func (s *solverShow) showFigures(f *ui.Frame, area ui.Rect) {
	w := s.round.World
	showFigure(f, area.CutRight(area.W/3), components.Gauge{Label: lang.Mark("Steps"), Value: w.Round.Step}, f.Ink(s.round.Over()))
	area.CutRight(cardGap)
	filled := components.Gauge{Label: lang.Mark("Cells filled"), Style: components.Bar, Value: w.Players[0].Length(), Max: w.Board.Cells()}
	if s.round.Over() {
		filled.Label = lang.Mark("The board is full")
	}
	showFigure(f, area, filled, f.Ink(false))
}
