package scenes

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/mix"
	"snake/internal/store"
	"snake/scenes/ui"
	"snake/systems/modes"
)

func init() { openers[".toml"] = openMode }

// openMode shows a mode's file in the mixer, to play or to keep.
func openMode(app *App, path string) (Scene, error) {
	setup, err := mix.Load(path)
	if err != nil {
		return nil, err
	}
	return newMixer(app, setup), nil
}

// modeList offers the catalogue, and then the modes that the player has saved.
type modeList struct {
	app      *App
	list     ui.List
	showcase showcase
	saved    []mix.Saved
	entries  []modeEntry
}

// modeEntry is a mode, or the heading above the saved ones if it has no ID.
type modeEntry struct {
	offer
	id, name string
	saved    *mix.Saved
}

func newModeList(app *App) *modeList {
	l := &modeList{app: app}
	l.Resume()
	l.list.Focus = slices.IndexFunc(l.entries, func(e modeEntry) bool { return e.id != "" && e.id == app.Settings.Mode })
	return l
}

// Resume reads the saved modes and the scores again.
func (l *modeList) Resume() {
	var err error
	if l.saved, err = mix.List(l.app.Store); err != nil {
		l.app.Notify(err.Error())
	}
	l.refresh()
}

func (l *modeList) refresh() {
	l.entries = nil
	for _, mode := range modes.All() {
		l.entries = append(l.entries, modeEntry{offer: offerOf(l.app, mode), id: mode.ID, name: lang.Of(mode.Name)})
	}
	if len(l.saved) > 0 {
		l.entries = append(l.entries, modeEntry{name: lang.T("Your modes")})
	}
	for i, saved := range l.saved {
		o := offer{setup: saved.Setup, about: twistNames(saved.Setup), best: l.app.Store.Best(saved.Setup.Key())}
		l.entries = append(l.entries, modeEntry{offer: o, id: saved.ID, name: cmp.Or(saved.Setup.Title, saved.ID), saved: &l.saved[i]})
	}
}

func (l *modeList) Update(f *ui.Frame) {
	body := f.Page(lang.T("Game modes"), l.app.Pop, ui.Note("↑ ↓", lang.T("Choose")), ui.On(controls.Confirm, lang.T("Play"), nil))
	l.list.RowHeight = 43
	l.list.ShowLong(f, body.CutLeft(320), len(l.entries), l.row)
	body.CutLeft(24)

	entry := l.entries[l.list.Focus]
	l.showActions(f, body.CutBottom(44), entry)
	if entry.broken() {
		f.Panel(body, f.Colors.Panel)
		f.Paragraph(body.Inset(20), entry.saved.Err.Error(), ui.Style{Size: 17, Color: f.Colors.Warning})
		return
	}
	l.showcase.show(f, l.app, body, entry.offer, l.refresh)
}

func (e modeEntry) broken() bool { return e.saved != nil && e.saved.Err != nil }

func (l *modeList) row(i int) ui.Row {
	entry := &l.entries[i]
	switch {
	case entry.id == "":
		return ui.Heading(entry.name)
	case entry.broken():
		return ui.Button(entry.name, nil).Refuse(lang.T("This mode's file has a mistake."))
	}
	return ui.Button(entry.name, func() {
		l.remember(entry.id)
		l.app.start(entry.setup)
	}).Detail(entry.bestLabel())
}

func (l *modeList) remember(id string) {
	l.app.ChangeSettings(func(s *store.Settings) { s.Mode = id })
}

// showActions lies beside the list, so that the mouse reaches it without crossing other rows.
func (l *modeList) showActions(f *ui.Frame, area ui.Rect, entry modeEntry) {
	var hints []ui.Hint
	if !entry.broken() && entry.setup.Day == "" {
		hints = append(hints,
			ui.Key(ebiten.KeyB, controls.PadX, lang.T("Players"), func() {
				l.remember(entry.id)
				l.app.Push(newLobby(l.app, entry.setup))
			}),
			ui.Key(ebiten.KeyX, controls.PadY, lang.T("Mix"), func() { l.app.Push(newMixer(l.app, entry.setup)) }),
		)
	}
	if entry.saved != nil {
		hints = append(hints, ui.Key(ebiten.KeyDelete, controls.PadSelect, lang.T("Delete"), func() {
			f.Confirm(lang.T("Delete the mode %s?", entry.name), lang.T("Delete"), func() { l.remove(*entry.saved) })
		}))
	}
	f.CenteredHints(area, hints...)
}

func (l *modeList) remove(saved mix.Saved) {
	if err := mix.Remove(l.app.Store, saved); err != nil {
		l.app.Notify(err.Error())
	}
	l.Resume()
}
