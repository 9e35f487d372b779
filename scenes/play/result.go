package play

import (
	"time"

	"snake/components"
	"snake/internal/campaign"
	"snake/scenes/icons"
	"snake/scenes/replays"
	"snake/scenes/seats"
	"snake/scenes/ui"
)

const (
	// ResultDelay lets the crash be seen, and keeps keys that were meant for the snake off the result.
	ResultDelay = 600 * time.Millisecond
	// tallyDelay is ResultDelay in a series, whose tally hides the board.
	tallyDelay = 1300 * time.Millisecond
	// SlideTime is how long the result takes to slide in.
	SlideTime = 220 * time.Millisecond

	resultWidth  = 290
	panelPadding = 16
)

// Result is what the panel beside a finished round says and offers.
type Result struct {
	Title   string
	Winners []*components.Player // among several players
	Detail  string
	Praise  string // a place among the best, a streak
	Stars   int    // won on a stage of the campaign
	Rows    []ui.Row

	replay *replays.File
}

// newResult is given the best place that a person took in the scores, or 0.
func newResult(l *Loop, place int) Result {
	w, lone := l.World(), l.People.Lone()
	r := Result{
		Title:  headline(l.Recorder.Match, lone),
		Detail: endReason(w, lone),
		Praise: l.scores.praise(place, l.keeper.medalPraise()),
		Rows:   rowsOf(l, l.ResultRows),
		replay: replays.NewFile(l.App.Replays.EntryOf(l.ID())),
	}
	if len(w.Players) > 1 {
		r.Winners = l.Recorder.Match.Winners()
	} else if w.Round.Outcome == components.Won && ranOutOfTime(w.Round) {
		r.Title, r.Detail = r.Detail, "" // nobody was beaten
	}
	return r
}

// makeRoomForResult slides the board aside, so that all of it stays in view.
func makeRoomForResult(l *Loop, area ui.Rect) (board, panel ui.Rect) {
	const gap = 14
	size := l.World().Board.Size
	width := min(area.Fit(float64(size.Width+1), float64(size.Height+1)).W, area.W-resultWidth-gap)
	board = area.Centered(width+gap+resultWidth, area.H)
	panel = board.CutRight(resultWidth)
	board.CutRight(gap)
	board.X += slideLeft(l) * (gap + resultWidth) / 2
	panel.X += slideLeft(l) * resultWidth
	return board, panel
}

// slideLeft is the share of its way that the result has yet to slide. A round that players end shows its result at once.
func slideLeft(l *Loop) float64 {
	if !l.World().Round.Over() || l.App.Settings.ReducedMotion {
		return 0
	}
	left := max(1-float64(l.phaseTime-ResultDelay)/float64(SlideTime), 0)
	return left * left
}

// show fills the panel from both ends, and returns the room that is left in the middle.
func (r *Result) show(f *ui.Frame, l *Loop, panel ui.Rect) ui.Rect {
	f.Card(panel)
	const rowsWidth = 204
	panel = panel.Inset(panelPadding)
	var rows ui.Rect
	if height := menuHeight(f, l, r.Rows); f.Low() {
		rows = panel.CutRight(rowsWidth).Centered(rowsWidth, min(height, panel.H))
		panel.CutRight(panelPadding)
	} else {
		rows = panel.CutBottom(height)
	}
	showMenu(f, l, rows, r.Rows)
	roomy := len(l.World().Players) <= 4 && (!f.Touch() || panel.H > 230+26*float64(len(l.World().Players)))
	if len(r.Winners) > 0 && r.Stars == 0 && roomy { // else the standings need the room
		badges := panel.CutTop(52).Centered(52*float64(len(r.Winners)), 44)
		for _, winner := range r.Winners {
			icons.Badge(f, l.App.Theme, badges.CutLeft(52).Centered(44, 44), *winner.Color)
		}
	}
	title := ui.Style{Size: ui.Title, Bold: true, Align: ui.Center}
	if title.Width(r.Title) > panel.W {
		title.Size = ui.Large
	}
	panel.CutTop(f.Paragraph(panel, r.Title, title))
	if r.Stars > 0 {
		icons.Stars(f, l.App.Theme, panel.CutTop(52), r.Stars, campaign.MaxStars)
	}
	panel.CutTop(f.Paragraph(panel, r.Detail, ui.Style{Align: ui.Center, Color: f.Colors.Muted}))
	showMedals(f, l, &panel)
	for _, controller := range l.controllers {
		if reporter, ok := controller.(seats.Reporter); ok {
			panel.CutTop(f.Paragraph(panel, reporter.Trouble(), ui.Style{Align: ui.Center, Color: f.Colors.Accent}))
		}
	}
	praise := ui.Style{Bold: true, Align: ui.Center, Color: f.Colors.Accent}
	panel.CutBottom(6)
	f.Paragraph(panel.CutBottom(praise.Height(r.Praise, panel.W)), r.Praise, praise)
	return panel.Pad(0, 4)
}
