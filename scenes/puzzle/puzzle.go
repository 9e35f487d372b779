// Package puzzle is the scene of a round that is played a move at a time.
package puzzle

import (
	"cmp"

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
	s.showBar(f, screen.Bar)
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
func (s scene) showBar(f *ui.Frame, bar hud.Bar) {
	const widest, cardWidth, cardHeight = 900, 84, 54
	area, task := bar.Area.Centered(min(bar.Area.W, widest), bar.Area.H), s.Setup().Level.Task
	figures := []components.Gauge{{Label: lang.Mark("Moves"), Value: tiles.Moves(s.World())}}
	if task.Par > 0 {
		figures = append(figures, components.Gauge{Label: lang.Mark("Par"), Value: task.Par})
	}
	var cards ui.Rect
	place := ui.Rect.Column
	switch {
	case area.H == 0:
		return
	case area.H > area.W:
		cards = area.CutTop(cardHeight)
		area.CutTop(hud.Gap)
	case bar.Stacked():
		cards, place = area.CutRight(cardWidth-20), ui.Rect.Row
		area.CutRight(hud.Gap)
	default:
		cards = area.CutRight(float64(len(figures))*(cardWidth+hud.Gap) - hud.Gap)
		area.CutRight(hud.Gap)
	}
	for i, figure := range figures {
		hud.ShowGauge(f, place(cards, i, len(figures), hud.Gap), figure, f.Ink(false))
	}
	f.Panel(area, f.Colors.Panel)
	s.showWords(f, area.Pad(12, 4), bar.Stacked())
}

// showWords gives the title and the goal, over the puzzle's hint or what is wrong.
func (s scene) showWords(f *ui.Frame, area ui.Rect, stacked bool) {
	title, titleStyle := words.Title(s.Setup()), ui.Style{Size: ui.Medium, Bold: true}
	goal, goalStyle := words.Task(s.Setup().Level.Task), ui.Style{Size: ui.Small, Bold: true, Color: f.Colors.Accent}
	trouble := lang.Of(string(s.Refused))
	if s.Stuck() {
		trouble = lang.T("There is no way on. Undo, or restart.")
	}
	text, style := cmp.Or(trouble, words.About(s.Setup())), ui.Style{Size: ui.Small, Color: f.Colors.Muted}
	if trouble != "" {
		style.Bold, style.Color = true, f.Colors.Warning
	}
	if f.Upright() && area.H > 120 {
		area = area.Pad(0, 4)
		titleStyle.Size, goalStyle.Size, style.Size = ui.Large, ui.Medium, ui.Medium
	}
	if stacked {
		area.CutTop(f.Paragraph(area, title, titleStyle))
		area.CutTop(f.Paragraph(area, goal, goalStyle))
		f.Paragraph(area, text, style)
		return
	}
	line := area.CutTop(24)
	f.Text(line.CutRight(goalStyle.Width(goal)), goal, goalStyle)
	line.CutRight(hud.Gap)
	f.Text(line, title, titleStyle)
	f.Text(area, text, style)
}

// showMoves gives the number of moves in large.
func (s scene) showMoves(f *ui.Frame, area ui.Rect) {
	moves, caption := tiles.Moves(s.World()), lang.T("Moves")
	if moves == s.Setup().Level.Task.Par {
		caption = lang.T("The fewest moves possible")
	}
	hud.ShowTotal(f, area, moves, caption)
}
