package scenes

import (
	"errors"
	"strconv"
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

	round    *match.Match
	crew     *bot.Crew
	commands []components.Command
	view     *render.View

	ticked    time.Time
	clock     time.Duration // of the animations
	sinceStep time.Duration
}

func solverSetup(board components.Size) match.Setup {
	setup := match.Default(modes.Single)
	setup.Board, setup.Seats = board, match.Seats(0, bot.Solver.ID)
	return setup
}

func newSolverShow(app *App) Scene {
	s := &solverShow{app: app, board: 1, speed: 2, ticked: app.Now, view: render.NewView(app.Theme, app.Settings.ReducedMotion)}
	if app.Settings.ReducedMotion {
		s.speed = 1
	}
	s.restart()
	return s
}

func (s *solverShow) restart() {
	setup := solverSetup(solverBoards[s.board]).Reseeded(s.app.Seed())
	round, roundErr := match.New(setup, nil)
	crew, crewErr := bot.NewCrew([]string{bot.Solver.ID}, setup.Seed)
	if err := errors.Join(roundErr, crewErr); err != nil {
		panic(err) // the setups are fixed, and tested
	}
	s.round, s.crew, s.paused, s.sinceStep = round, crew, false, s.interval()
	s.view.Reset()
}

func (s *solverShow) interval() time.Duration {
	return time.Second / time.Duration(solverSpeeds[s.speed])
}

func (s *solverShow) glides() bool { return solverSpeeds[s.speed] <= fastestGlide }

func (s *solverShow) Update(f *ui.Frame) {
	moving := !s.paused && (!s.round.Over() || s.sinceStep < s.interval() || s.view.Busy())
	if moving {
		s.advance(min(s.app.Now.Sub(s.ticked), longestFrame))
	}
	s.ticked = s.app.Now

	page := f.Footer(s.hints()...)
	page.CutTop(10)
	bar := page.CutTop(statusHeight)
	s.showSpeeds(f, page.CutBottom(30))
	page = page.Pad(0, 8)
	board := f.Units(render.Fit(f.Pixels(page), s.round.World.Board.Size).Outer)
	s.showFigures(f, bar.Centered(board.W, bar.H))
	frame := render.Frame{World: s.round.World, Progress: 1, Time: s.clock}
	if s.glides() {
		frame.Progress = float64(s.sinceStep) / float64(s.interval())
	}
	f.Picture(page, moving, func(dst *ebiten.Image) { s.view.Draw(dst, dst.Bounds(), frame) })
}

// advance plays the steps that are due. Those that the budget leaves are dropped.
func (s *solverShow) advance(passed time.Duration) {
	s.clock += passed
	s.sinceStep += passed
	interval, deadline := s.interval(), time.Now().Add(solverBudget)
	for s.sinceStep >= interval && !s.round.Over() {
		s.sinceStep -= interval
		s.commands = s.crew.Commands(s.round.World, s.commands[:0])
		s.round.Step(s.commands)
		if s.glides() || s.round.Over() {
			s.view.Observe(s.round.World)
		}
		if time.Now().After(deadline) {
			s.sinceStep %= interval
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

func (s *solverShow) showSpeeds(f *ui.Frame, area ui.Rect) {
	labels := make([]string, len(solverSpeeds))
	for i, speed := range solverSpeeds {
		labels[i] = strconv.Itoa(speed)
	}
	hint, width := ui.Note("← →", lang.T("Steps a second")), float64(len(labels))*64
	area = area.Centered(hint.Width(f)+12+width, area.H)
	f.Segments(area.CutRight(width), labels, s.speed, func(i int) {
		s.speed = i
		s.sinceStep = s.interval()
		s.view.Reset()
	})
	f.Hints(area, hint)
}
