// Package daily is the screen of the daily challenge: today's twists and medals, beside a calendar.
package daily

import (
	"time"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/internal/mix"
	"snake/scenes/icons"
	"snake/scenes/play"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// Screen plays today's challenge. Earlier days can only be looked at.
type Screen struct {
	app       *shell.App
	rounds    *play.Launcher
	today     match.Setup
	calendar  calendar
	monthsAgo int
	preview   preview.Preview
}

// New opens at the present month.
func New(app *shell.App, rounds *play.Launcher) *Screen {
	s := &Screen{app: app, rounds: rounds, preview: preview.Preview{Lingers: true}}
	s.Resume()
	return s
}

// Resume reads the scores again, as a round may have been played.
func (s *Screen) Resume() {
	won := medals.WonIn(s.app.Store)
	s.today, s.calendar = mix.Daily(s.app.Now), calendar{won: won, days: s.app.Lifetime.Days(won)}
}

// HubName implements play.Hub.
func (s *Screen) HubName() string { return lang.T("Calendar") }

// Update implements shell.Scene.
func (s *Screen) Update(f *ui.Frame) {
	if s.app.Now.Format(time.DateOnly) != s.today.Day {
		s.Resume() // midnight has passed
	}
	body := f.Page(lang.T("Daily challenge"), s.app.Pop,
		ui.On(controls.Left, lang.T("Earlier month"), func() { s.monthsAgo++ }),
		ui.On(controls.Right, lang.T("Later month"), func() { s.monthsAgo = max(s.monthsAgo-1, 0) }),
	)
	left := f.Split(&body, body.W*0.5, 0.45)
	s.showStreak(f, left.CutBottom(76))
	left.CutBottom(10)
	s.calendar.show(f, s.app, left, s.monthsAgo)
	s.showToday(f, body)
}

func (s *Screen) showStreak(f *ui.Frame, area ui.Rect) {
	days := s.calendar.days
	f.Panel(area, f.Colors.Panel)
	area = area.Pad(10, 8)
	f.Text(area.CutTop(34), lang.T("Days in a row: %d", days.Streak(s.app.Now)), ui.Style{Size: ui.Large, Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	note := lang.T("Win a bronze today to add to your streak.")
	if days.Has(s.app.Now) {
		note = lang.T("Today counts. New twists come tomorrow.")
	}
	f.Text(area, note, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
}

func (s *Screen) showToday(f *ui.Frame, area ui.Rect) {
	const gap = 10
	f.Button(area.CutBottom(46), ui.On(controls.Confirm, lang.T("Play today's challenge"), func() { s.rounds.Start(s.today) }))
	area.CutBottom(gap)
	if ladder, ok := medals.LadderOf(s.today); ok {
		icons.Ladder(f, s.app.Theme, area.CutBottom(icons.LadderHeight), ladder, s.calendar.won.Of(s.today))
		area.CutBottom(gap)
	}
	if best := s.app.Store.Best(s.today.Key()); best > 0 {
		f.Text(area.CutBottom(24), lang.T("Best %d", best), ui.Caption(f))
	}
	names := area.CutTop(72)
	for i, twist := range s.today.Twists {
		cell := names.Column(i, len(s.today.Twists), 4)
		f.Text(cell.CutBottom(24), lang.Of(twist.Name), ui.Style{Size: ui.Medium, Bold: true, Align: ui.Center})
		icons.Twist(f, s.app.Theme, cell, twist)
	}
	s.preview.Show(f, s.app, area.Pad(0, 4), s.app.Profile.WithColor(s.today))
}
