package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/lang"
	"snake/scenes/ui"
)

// menu is the title screen.
type menu struct {
	app  *App
	list ui.List
}

func newMenu(app *App) *menu { return &menu{app: app} }

func (m *menu) Update(f *ui.Frame) {
	m.list.Show(f, f.Footer().Centered(320, 320), ui.Button(lang.T("Quit"), m.app.Quit).Key(ebiten.KeyDigit3))
}
