// Package puzzle is the scene of a round that is played a move at a time.
package puzzle

import (
	"cmp"
	"strconv"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/scenes/hud"
	"snake/scenes/play"
	"snake/scenes/seats"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/tiles"
)

type scene struct{ *play.Turns }

// New makes the scene of a round whose setup IsPuzzle.
func New(round *play.Round) (play.Scene, error) {
	turns, err := play.NewTurns(round, play.Parts{
		People:     seats.NewPeople(round.World(), round.DevicesOr([][]controls.Device{seats.AllDevices()})),
		PauseRows:  []play.Action{play.Resume, play.Options, play.Exit, play.Quit},
		ResultRows: []play.Action{play.Again, play.WatchReplay, play.Exit},
	})
	return scene{turns}, err
}

func (s scene) Update(f *ui.Frame) {
	s.Tick(f.In)

	screen := play.NewScreen(f, s.Loop)
	s.showBar(f, screen.Bar.Area)
	screen.ShowBoard()
	switch s.Phase() {
	case play.Waiting:
		s.MoveByMouse(&screen)
	case play.Paused:
		screen.ShowPause()
	case play.Ended:
		screen.ShowResult(s.showMoves)
	}
}

// showBar has words where another round has its score and clock, so that no briefing covers the puzzle.
func (s scene) showBar(f *ui.Frame, bar ui.Rect) {
	const widest, cardWidth = 900, 84
	bar = bar.Centered(min(bar.W, widest), bar.H)
	task := s.Setup().Level.Task
	card := func(label string, value int) {
		hud.ShowGauge(f, bar.CutRight(cardWidth), components.Gauge{Label: label, Value: value}, f.Ink(false))
		bar.CutRight(hud.Gap)
	}
	if task.Par > 0 {
		card(lang.Mark("Par"), task.Par)
	}
	card(lang.Mark("Moves"), tiles.Moves(s.World()))

	f.Panel(bar, f.Colors.Panel)
	bar = bar.Pad(12, 4)
	line, goal, goalStyle := bar.CutTop(24), words.Task(task), ui.Style{Size: ui.Small, Bold: true, Align: ui.End, Color: f.Colors.Accent}
	f.Text(line.CutRight(goalStyle.Width(goal)+hud.Gap), goal, goalStyle)
	f.Text(line, words.Title(s.Setup()), ui.Style{Size: ui.Medium, Bold: true})

	trouble := lang.Of(string(s.Refused))
	if s.Stuck() {
		trouble = lang.T("There is no way on. Undo, or restart.")
	}
	style := ui.Style{Size: ui.Small, Color: f.Colors.Muted}
	if trouble != "" {
		style.Bold, style.Color = true, f.Colors.Warning
	}
	f.Text(bar, cmp.Or(trouble, words.About(s.Setup())), style)
}

// showMoves gives the number of moves in large.
func (s scene) showMoves(f *ui.Frame, area ui.Rect) {
	area = area.Centered(area.W, min(area.H, 104))
	moves, caption := tiles.Moves(s.World()), lang.T("Moves")
	if moves == s.Setup().Level.Task.Par {
		caption = lang.T("The fewest moves possible")
	}
	f.Text(area.CutBottom(26), caption, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	f.Text(area, strconv.Itoa(moves), ui.Style{Size: min(72, area.H), Bold: true, Align: ui.Center})
}
