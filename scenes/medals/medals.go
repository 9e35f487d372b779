// Package medals is the screen of the player's progress: medals, stars, lifetime figures, and the hats and skins that they unlock.
package medals

import (
	"strconv"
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
	wanted   int // the tab that was chosen, which only a touchscreen may have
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
	s.cabinet.fill(s.won)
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

// The totals have a tab only on a touchscreen. Elsewhere they stand above the others.
const cabinetTab, wardrobeTab, totalsTab = 0, 1, 2

// Update implements shell.Scene.
func (s *Screen) Update(f *ui.Frame) {
	labels := []string{lang.T("Cabinet"), lang.T("Hats and skins")}
	tabsWidth, share := 440.0, 0.6
	if f.Touch() {
		labels, tabsWidth, share = append(labels, lang.T("Totals")), 560, 0.54
	}
	s.tab = s.wanted % len(labels)
	body := f.Page(lang.T("Medals"), s.app.Pop, s.hints(f)...)
	f.Tabs(f.CutTabs(&body, 170, tabsWidth), labels, s.tab, func(tab int) { s.wanted = tab })
	if s.tab == totalsTab {
		s.showTotals(f, body)
		return
	}
	if !f.Touch() {
		top := body.CutTop(54)
		body.CutTop(12)
		s.showTally(f, top.CutLeft(icons.TallyWidth))
		top.CutLeft(6)
		for i, figure := range s.figures {
			hud.ShowGauge(f, top.Column(i, len(s.figures), 6), figure, f.Ink(false))
		}
	}
	left := f.Split(&body, body.W*share, 0.42)
	if s.tab == cabinetTab {
		s.cabinet.show(f, left, body)
	} else {
		s.wardrobe.show(f, left, body, s.earned)
	}
}

func (s *Screen) hints(f *ui.Frame) []ui.Hint {
	choose := ui.Choose(lang.T("Play"))
	if s.tab != cabinetTab {
		choose = ui.On(controls.Confirm, lang.T("Wear"), nil) // a tap wears at once
	}
	all := ui.Key(ebiten.KeyS, controls.PadY, lang.T("All scores"), func() { s.app.Push(scores.New(s.app, s.cabinet.focused().Key())) })
	if f.Touch() {
		return []ui.Hint{all, choose}
	}
	return []ui.Hint{ui.Note("↑ ← ↓ →", lang.T("Move")), choose, all}
}

func (s *Screen) showTally(f *ui.Frame, area ui.Rect) {
	f.Panel(area, f.Colors.Panel)
	icons.Tally(f, s.app.Theme, area, s.won, s.earned.Stars)
}

// showTotals fills the area with the tally and a card for each figure.
func (s *Screen) showTotals(f *ui.Frame, area ui.Rect) {
	const gap = 6
	columns, count := 2, len(s.figures)+1
	if f.Upright() {
		columns = 1
	}
	card := func(i int) ui.Rect { return area.Row(i/columns, count/columns, gap).Column(i%columns, columns, gap) }
	s.showTally(f, card(0))
	for i, figure := range s.figures {
		f.Panel(card(i+1), f.Colors.Panel)
		inside := card(i+1).Pad(20, 0)
		f.Text(inside.CutLeft(inside.W/2), lang.Of(figure.Label), ui.Style{Color: f.Colors.Muted})
		f.Text(inside, strconv.Itoa(figure.Value), ui.Style{Size: ui.Title, Bold: true, Align: ui.End})
	}
}
