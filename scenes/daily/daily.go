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
	earlier, later := func() { s.monthsAgo++ }, func() { s.monthsAgo = max(s.monthsAgo-1, 0) }
	body := f.Page(lang.T("Daily challenge"), s.app.Pop,
		ui.On(controls.Left, lang.T("Earlier month"), earlier).KeysOnly(), ui.On(controls.Right, lang.T("Later month"), later).KeysOnly())
	var button ui.Rect
	if f.Upright() {
		button = body.CutBottom(50)
		body.CutBottom(gap)
	}
	left := f.Split(&body, body.W*0.5, 0.42)
	if !f.Upright() {
		button = body.CutBottom(46)
		body.CutBottom(gap)
	}
	f.Button(button, ui.On(controls.Confirm, lang.T("Play today's challenge"), func() { s.rounds.Start(s.today) }))
	s.showToday(f, body)

	s.showStreak(f, left.CutBottom(min(76, left.H*0.19)))
	left.CutBottom(gap)
	heading := left.CutTop(f.Target(32))
	if f.Touch() {
		f.Hints(heading.CutLeft(ui.Fingertip), ui.On(controls.Left, "◄", earlier))
		f.Hints(heading.CutRight(ui.Fingertip), ui.On(controls.Right, "►", later))
	}
	s.calendar.show(f, s.app, heading, left, s.monthsAgo)
}

const gap = 8

func (s *Screen) showStreak(f *ui.Frame, area ui.Rect) {
	days := s.calendar.days
	f.Panel(area, f.Colors.Panel)
	area = area.Pad(10, area.H/10)
	f.Text(area.CutTop(area.H*0.57), lang.T("Days in a row: %d", days.Streak(s.app.Now)),
		ui.Style{Size: min(ui.Large, area.H), Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	note := lang.T("Win a bronze today to add to your streak.")
	if days.Has(s.app.Now) {
		note = lang.T("Today counts. New twists come tomorrow.")
	}
	f.Text(area, note, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
}

func (s *Screen) showToday(f *ui.Frame, area ui.Rect) {
	const namesHeight = 72
	if ladder, ok := medals.LadderOf(s.today); ok {
		icons.Ladder(f, s.app.Theme, area.CutBottom(icons.LadderHeight), ladder, s.calendar.won.Of(s.today))
		area.CutBottom(gap)
	}
	if best := s.app.Store.Best(s.today.Key()); best > 0 {
		f.Text(area.CutBottom(24), lang.T("Best %d", best), ui.Caption(f))
	}
	picture, names := preview.Divide(area, namesHeight)
	beside := names.H == area.H
	if !beside { // the names go above
		names.Y, picture.Y = area.Y, area.Y+names.H
	}
	for i, twist := range s.today.Twists {
		cell, style := names.Column(i, len(s.today.Twists), 4), ui.Style{Size: ui.Medium, Bold: true, Align: ui.Center}
		var name ui.Rect
		if beside {
			name, style.Align = names.Row(i, len(s.today.Twists), 0).Pad(0, 3), ui.Start
			cell = name.CutLeft(min(name.H, 52))
			name.CutLeft(gap)
		} else {
			name = cell.CutBottom(24)
		}
		f.Text(name, lang.Of(twist.Name), style)
		icons.Twist(f, s.app.Theme, cell, twist)
	}
	s.preview.Show(f, s.app, picture.Pad(0, 4), s.app.Profile.WithColor(s.today))
}
