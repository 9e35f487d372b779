// Package modelist is the screen that lists the game's modes and the player's own.
package modelist

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/internal/mix"
	"snake/internal/store"
	"snake/scenes/gallery"
	"snake/scenes/play"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/modes"
)

// List offers the catalogue, and then the modes that the player has saved.
type List struct {
	app      *shell.App
	rounds   *play.Launcher
	pick     func(match.Setup) // if set, it gets the mode in place of rounds
	list     ui.List
	showcase preview.Showcase
	entries  []*modeEntry // nil for a saved mode that has not yet come into view
	files    []mix.File   // of the last entries
}

// modeEntry is a mode, or the heading above the saved ones if it has no ID.
type modeEntry struct {
	preview.Offer
	id, name string
	file     *mix.File // nil for a mode of the catalogue
	err      error     // the file's mistake
}

// New lists the modes, with the focus on the one that was last played.
func New(app *shell.App, rounds *play.Launcher) *List { return open(&List{app: app, rounds: rounds}) }

// NewPicker is the list for another screen: it hands the chosen mode to pick, and goes back.
func NewPicker(app *shell.App, pick func(match.Setup)) *List {
	return open(&List{app: app, pick: pick})
}

func open(l *List) *List {
	l.Resume()
	last := l.app.Settings.Mode
	l.list.Focus = slices.IndexFunc(l.entries, func(e *modeEntry) bool { return e != nil && e.id != "" && e.id == last })
	if at := slices.IndexFunc(l.files, func(file mix.File) bool { return file.ID == last }); at >= 0 && l.list.Focus < 0 {
		l.list.Focus = l.firstSaved() + at
	}
	return l
}

// Resume lists the modes and their scores again.
func (l *List) Resume() {
	l.entries, l.showcase.Won = nil, medals.WonIn(l.app.Store)
	for _, mode := range modes.All() {
		if offer := preview.OfferOf(l.app, mode); l.pick == nil || offer.Setup.Day == "" {
			l.entries = append(l.entries, &modeEntry{Offer: offer, id: mode.ID, name: lang.Of(mode.Name)})
		}
	}
	files, err := mix.Files(l.app.Store)
	l.app.Warn(err)
	if l.files = files; len(files) > 0 {
		l.entries = append(l.entries, &modeEntry{name: lang.T("Your modes")})
		l.entries = append(l.entries, make([]*modeEntry, len(files))...)
	}
}

func (l *List) firstSaved() int { return len(l.entries) - len(l.files) }

// entry reads a saved mode when it first comes into view.
func (l *List) entry(i int) *modeEntry {
	if l.entries[i] == nil {
		file := &l.files[i-l.firstSaved()]
		saved := file.Read()
		l.app.Warn(saved.Warning)
		offer := preview.Offer{Setup: saved.Setup, About: words.TwistNames(saved.Setup), Best: l.app.Store.Best(saved.Setup.Key())}
		l.entries[i] = &modeEntry{Offer: offer, id: file.ID, name: cmp.Or(saved.Setup.Title, saved.ID), file: file, err: saved.Err}
	}
	return l.entries[i]
}

// Update implements shell.Scene.
func (l *List) Update(f *ui.Frame) {
	verb := lang.T("Play")
	if l.pick != nil {
		verb = lang.T("Select")
	}
	hints := []ui.Hint{ui.ChooseHint()}
	if f.Touch() {
		hints = l.actions(f, l.entry(max(0, min(l.list.Focus, len(l.entries)-1))))
	}
	body := f.Page(lang.T("Game modes"), l.app.Pop, append(hints, ui.Choose(verb))...)
	l.list.RowHeight, l.list.Inspect = ui.ListRowHeight, true
	share := f.Bounds().H * 0.42 / body.H // so that the rows stay put when the buttons take another line
	l.list.ShowLong(f, f.Split(&body, ui.ListWidth, share), len(l.entries), l.row)

	entry := l.entry(l.list.Focus)
	if !f.Touch() { // beside the list, so that the mouse reaches them without crossing other rows
		f.CutHints(&body, l.actions(f, entry)...)
	}
	if entry.err != nil {
		ui.ShowProblem(f, body, entry.err)
		return
	}
	l.showcase.Show(f, l.app, body, entry.Offer, l.Resume)
}

func (l *List) row(i int) ui.Row {
	entry := l.entry(i)
	switch {
	case entry.id == "":
		return ui.Heading(entry.name)
	case entry.err != nil:
		return ui.Button(entry.name, nil).Refuse(lang.T("This mode's file has a mistake."))
	case l.pick != nil:
		return ui.Button(entry.name, func() {
			l.remember(entry.id)
			l.pick(entry.Setup)
			l.app.Pop()
		})
	}
	return ui.Button(entry.name, func() {
		l.remember(entry.id)
		l.rounds.Start(entry.Setup)
	}).Detail(entry.BestLabel())
}

func (l *List) remember(id string) {
	l.app.ChangeSettings(func(s *store.Settings) { s.Mode = id })
}

func (l *List) actions(f *ui.Frame, entry *modeEntry) (hints []ui.Hint) {
	if entry.err == nil && entry.Setup.Day == "" && l.pick == nil {
		hints = append(hints,
			ui.Key(ebiten.KeyB, controls.PadX, lang.T("Players"), func() {
				l.remember(entry.id)
				l.app.Push(l.rounds.LobbyFor(entry.Setup))
			}),
			ui.Key(ebiten.KeyX, controls.PadY, lang.T("Twists"), func() { l.app.Push(gallery.NewOn(l.app, l.rounds, entry.Setup)) }),
		)
	}
	if entry.file != nil {
		hints = append(hints, ui.DeleteHint(f, lang.T("Delete the mode “%s”?", entry.name), func() { l.remove(*entry.file) }))
		hints = append(hints, shell.DownloadHints(l.app, entry.file.Path)...)
	}
	return hints
}

func (l *List) remove(file mix.File) {
	l.app.Warn(mix.Remove(l.app.Store, file))
	l.Resume()
}
