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
	saved := mix.Read(path)
	if saved.Err != nil {
		return nil, saved.Err
	}
	app.warn(saved.Warning)
	return newMixer(app, saved.Setup), nil
}

// modeList offers the catalogue, and then the modes that the player has saved.
type modeList struct {
	app      *App
	list     ui.List
	showcase showcase
	entries  []modeEntry
}

// modeEntry is a mode, or the heading above the saved ones if it has no ID.
type modeEntry struct {
	offer
	id, name string
	file     *mix.File // nil for a mode of the catalogue
	err      error     // the file's mistake
}

func newModeList(app *App) *modeList {
	l := &modeList{app: app}
	l.Resume()
	l.list.Focus = slices.IndexFunc(l.entries, func(e modeEntry) bool { return e.id != "" && e.id == app.Settings.Mode })
	return l
}

// Resume lists the modes and their scores again.
func (l *modeList) Resume() {
	l.entries = nil
	for _, mode := range modes.All() {
		l.entries = append(l.entries, modeEntry{offer: offerOf(l.app, mode), id: mode.ID, name: lang.Of(mode.Name)})
	}
	files, err := mix.Files(l.app.Store)
	if err != nil {
		l.app.Notify(err.Error())
	}
	if len(files) > 0 {
		l.entries = append(l.entries, modeEntry{name: lang.T("Your modes")})
	}
	for _, file := range files {
		l.entries = append(l.entries, modeEntry{id: file.ID, file: &file})
	}
}

// entry reads a saved mode when it first comes into view.
func (l *modeList) entry(i int) *modeEntry {
	e := &l.entries[i]
	if e.file != nil && e.name == "" {
		saved := e.file.Read()
		l.app.warn(saved.Warning)
		e.name, e.err = cmp.Or(saved.Setup.Title, saved.ID), saved.Err
		e.offer = offer{setup: saved.Setup, about: twistNames(saved.Setup), best: l.app.Store.Best(saved.Setup.Key())}
	}
	return e
}

func (l *modeList) Update(f *ui.Frame) {
	body := f.Page(lang.T("Game modes"), l.app.Pop, chooseHint(), ui.On(controls.Confirm, lang.T("Play"), nil))
	l.list.RowHeight = listRowHeight
	l.list.ShowLong(f, cutColumn(&body, listWidth), len(l.entries), l.row)

	entry := l.entry(l.list.Focus)
	l.showActions(f, body.CutBottom(actionsHeight), entry)
	if entry.err != nil {
		showProblem(f, body, entry.err)
		return
	}
	l.showcase.show(f, l.app, body, entry.offer, l.Resume)
}

func (l *modeList) row(i int) ui.Row {
	entry := l.entry(i)
	switch {
	case entry.id == "":
		return ui.Heading(entry.name)
	case entry.err != nil:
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
func (l *modeList) showActions(f *ui.Frame, area ui.Rect, entry *modeEntry) {
	var hints []ui.Hint
	if entry.err == nil && entry.setup.Day == "" {
		hints = append(hints,
			ui.Key(ebiten.KeyB, controls.PadX, lang.T("Players"), func() {
				l.remember(entry.id)
				l.app.Push(newLobby(l.app, entry.setup))
			}),
			ui.Key(ebiten.KeyX, controls.PadY, lang.T("Mix"), func() { l.app.Push(newMixer(l.app, entry.setup)) }),
		)
	}
	if entry.file != nil {
		hints = append(hints, deleteHint(f, lang.T("Delete the mode “%s”?", entry.name), func() { l.remove(*entry.file) }))
	}
	f.CenteredHints(area, hints...)
}

func (l *modeList) remove(file mix.File) {
	if err := mix.Remove(l.app.Store, file); err != nil {
		l.app.Notify(err.Error())
	}
	l.Resume()
}
