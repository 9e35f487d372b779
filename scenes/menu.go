package scenes

import (
	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/ui"
)

// menu is the title screen, or one of the short menus that it leads to.
type menu struct {
	app      *App
	entries  func(*App) []menuEntry
	shown    []menuEntry
	title    string // of a short menu
	list     ui.List
	showcase showcase
}

// menuEntry is a row, and what is shown beside it while it has the focus.
type menuEntry struct {
	row ui.Row
	offer
}

func newMenu(app *App) *menu { return &menu{app: app, entries: titleEntries} }

func newSubmenu(app *App, title string, entries func(*App) []menuEntry) *menu {
	return &menu{app: app, title: title, entries: entries}
}

// Resume has the entries made anew, since scores, the language or the kept round may have changed.
func (m *menu) Resume() {
	before := len(m.shown)
	if m.shown = m.entries(m.app); m.title != "" {
		m.shown = append(m.shown, menuEntry{ui.Button(lang.T("Back"), m.app.Pop), offer{setup: m.shown[0].setup}})
	}
	if len(m.shown) != before {
		m.list.Focus = 0
	}
}

func (m *menu) Update(f *ui.Frame) {
	if m.shown == nil {
		m.Resume()
	}
	hints := []ui.Hint{chooseHint(), ui.On(controls.Confirm, lang.T("Select"), nil)}
	var page, left ui.Rect
	if m.title != "" {
		page = f.Page(m.title, m.app.Pop, hints...)
		left = page.CutLeft(max(310, page.W*0.36))
	} else {
		page = f.Footer(append(hints,
			ui.Key(muteKey, 0, lang.T("Sound"), m.app.toggleMute),
			ui.On(controls.Fullscreen, lang.T("Full screen"), m.app.toggleFullscreen),
		)...)
		page = page.Centered(page.W, min(page.H, 640))
		page.CutTop(14)
		left = page.CutLeft(max(310, page.W*0.36))
		m.showLogo(f, left.CutTop(88))
		left.CutTop(10)
	}
	page.CutLeft(30)
	rows := make([]ui.Row, len(m.shown))
	for i, entry := range m.shown {
		rows[i] = entry.row
	}
	m.list.RowHeight = min(left.H/float64(len(rows)), 50)
	m.list.Show(f, left, rows...)
	focused := m.shown[m.list.Focus].offer
	focused.setup = closeUp(focused.setup)
	m.showcase.show(f, m.app, page, focused, m.Resume)
}

// closeUp moves a setup to a small board, where the snakes are large enough to have faces.
func closeUp(setup match.Setup) match.Setup {
	rows := 10 + 2*len(setup.Seats)
	if small := (components.Size{Width: rows * 4 / 3, Height: rows}); small.Cells() < setup.Board.Cells() {
		setup.Board, setup.Raspberries = small, min(setup.Raspberries, rows/3)
	}
	return setup
}

func (m *menu) showLogo(f *ui.Frame, area ui.Rect) {
	m.app.showSprite(f, area.CutLeft(area.H).Inset(area.H/14), components.SpriteRaspberry)
	f.Text(area.CutTop(30), "Raspberry", ui.Style{Size: 26, Bold: true, Color: f.Colors.Accent})
	f.Text(area, "Snake", ui.Style{Size: 62, Bold: true})
}
