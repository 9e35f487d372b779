package replays

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay/archive"
	"snake/internal/textfile"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

func (s *List) askToDelete(f *ui.Frame, item *listItem) {
	file := item.entry()
	title := textfile.Printable(file.Name)
	if h := item.header; h != nil && h.ready.Load() && h.err == nil {
		title = words.Title(h.value.Setup)
	}
	question := lang.T("Delete the replay “%s” of %s?", title, file.Modified.Format(timeLayout))
	switch {
	case file.Waiting:
		question += "\n" + lang.T("Its round can then no longer be continued.")
	case s.folder.value.scored[file.ID()]:
		question += "\n" + lang.T("Its score stays, but can no longer be watched or raced.")
	case file.Kept:
		question += "\n" + lang.T("It has a star.")
	}
	f.Confirm(question, lang.T("Delete"), func() { s.delete(item) })
}

func (s *List) delete(item *listItem) {
	switch err := s.app.Replays.Delete(item.entry()); {
	case errors.Is(err, archive.ErrHeld):
		s.app.Notify(Problem(err))
	case err != nil:
		s.app.Notify(lang.T("Cannot delete: %s", err))
	default:
		folder := &s.folder.value
		folder.items, s.shown = slices.DeleteFunc(folder.items, func(other *listItem) bool { return other == item }), nil
	}
}

func (s *List) askToClear(f *ui.Frame) {
	folder := s.folder.value
	if err := cmp.Or(folder.unscored, s.folder.err); err != nil {
		s.app.Notify(lang.T("Cannot tell which replays to keep, so nothing was cleared: %s", err))
		return
	}
	var files []archive.Entry
	for _, item := range folder.items {
		if file := item.entry(); file.Clearable(folder.scored) {
			files = append(files, file)
		}
	}
	if len(files) == 0 {
		s.app.Notify(lang.T("Nothing to clear: every replay is starred, unfinished or a top score"))
		return
	}
	question := lang.T("Delete %d replays out of %d? Starred ones, unfinished rounds and top scores are kept.", len(files), len(folder.items))
	f.Confirm(question, lang.T("Delete"), func() { s.app.Push(newClearing(s.app, files)) })
}

// clearing is the screen of replays being deleted. Thousands take seconds.
type clearing struct {
	app    *shell.App
	cancel context.CancelFunc
	result *background[archive.Cleared]
}

func newClearing(app *shell.App, files []archive.Entry) clearing {
	ctx, cancel := context.WithCancel(context.Background())
	return clearing{app, cancel, inBackground(func() (archive.Cleared, error) { return app.Replays.Clear(ctx, files) })}
}

func (c clearing) Update(f *ui.Frame) {
	if !c.result.ready.Load() {
		page := f.Footer(ui.On(controls.Back, lang.T("Cancel"), c.cancel))
		f.Text(page, lang.T("Deleting…"), ui.Style{Align: ui.Center})
		return
	}
	done, err := c.result.value, c.result.err
	c.app.Notify(lang.T("Replays deleted: %d", done.Deleted))
	if done.Unreadable > 0 {
		c.app.Notify(lang.T("Kept because they cannot be read: %d", done.Unreadable))
	}
	if err != nil && !errors.Is(err, context.Canceled) {
		c.app.Notify(lang.T("Cannot delete: %s", err))
	}
	c.app.Pop()
}

func (c clearing) Leave() { c.cancel() }
