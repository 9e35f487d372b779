// Package medals is the screen of the player's progress: medals, stars, lifetime figures, and the hats and skins that they unlock.
package medals

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/medals"
	"snake/scenes/hud"
	"snake/scenes/icons"
	"snake/scenes/play"
	"snake/scenes/scores"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// Screen has the figures along its top, over the cabinet or the wardrobe.
type Screen struct {
	app      *shell.App
	tab      int
	won      medals.Won
	earned   medals.Earned
	figures  []components.Gauge
	cabinet  cabinet
	wardrobe wardrobe
}

// New opens at the cabinet.
func New(app *shell.App, rounds *play.Launcher) *Screen {
	s := &Screen{app: app, cabinet: newCabinet(app, rounds), wardrobe: newWardrobe(app)}
	s.Resume()
	return s
}

// Resume reads the scores again, as a round may have been played.
func (s *Screen) Resume() {
	s.won = medals.WonIn(s.app.Store)
	s.earned = s.app.EarnedBy(s.won)
	life := s.app.Lifetime.Figures()
	s.figures = []components.Gauge{
		{Label: lang.Mark("Rounds"), Value: life.Rounds},
		{Label: lang.Mark("Minutes"), Value: int(life.Time / time.Minute)},
		{Label: lang.Mark("Points"), Value: life.Points},
		{Label: lang.Mark("Top length"), Value: life.Longest},
		{Label: lang.Mark("Best streak"), Value: s.app.Lifetime.Days(s.won).LongestStreak()},
	}
}

// HubName implements play.Hub.
func (s *Screen) HubName() string { return lang.T("Medals") }

// Update implements shell.Scene.
func (s *Screen) Update(f *ui.Frame) {
	verb := lang.T("Play")
	if s.tab == 1 {
		verb = lang.T("Wear")
	}
	body := f.Page(lang.T("Medals"), s.app.Pop, ui.Note("↑ ← ↓ →", lang.T("Choose")), ui.On(controls.Confirm, verb, nil),
		ui.Key(ebiten.KeyS, controls.PadY, lang.T("All scores"), func() { s.app.Push(scores.New(s.app, s.cabinet.focused().Key())) }))
	f.Tabs(f.CutTabs(&body, 170, 440), []string{lang.T("Cabinet"), lang.T("Hats and skins")}, s.tab, func(tab int) { s.tab = tab })

	top := body.CutTop(54)
	body.CutTop(12)
	tally := top.CutLeft(icons.TallyWidth)
	top.CutLeft(6)
	f.Panel(tally, f.Colors.Panel)
	icons.Tally(f, s.app.Theme, tally, s.won, s.earned.Stars)
	for i, figure := range s.figures {
		hud.ShowGauge(f, top.Column(i, len(s.figures), 6), figure, f.Ink(false))
	}

	left := f.Split(&body, body.W*0.6, 0.45)
	if s.tab == 0 {
		s.cabinet.show(f, left, body, s.won)
	} else {
		s.wardrobe.show(f, left, body, s.earned)
	}
}
