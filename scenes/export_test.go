package scenes

import "snake/scenes/ui"

type Menu = menu

func NewMenu(g *Game) *Menu { return newMenu(g) }

func (m *menu) List() *ui.List       { return &m.list }
func (m *menu) Entries() []menuEntry { return m.shown }
func (m *menu) PreviewErr() error    { return m.showcase.Preview.Err() }
