package editor

import (
	"cmp"
	"errors"
	"path/filepath"

	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/textfile"
	"snake/scenes/ui"
)

func (e *Editor) back(f *ui.Frame) {
	switch {
	case e.Drawing():
		e.Cancel()
	case e.Unsaved():
		choices := []ui.Row{ui.Button(lang.T("Save"), func() { e.save(f, e.app.Pop) })}
		if e.DraftSaved() {
			choices = append(choices, ui.Button(lang.T("Keep them for later"), e.app.Pop))
		}
		f.Offer(lang.T("This level has unsaved changes."), append(choices, ui.Button(lang.T("Throw them away"), func() {
			e.app.Pop()
			e.Discard()
		}))...)
	default:
		e.app.Pop()
	}
}

// save writes the level, asking for a name if it has no file. On success it calls onSaved, which may be nil.
func (e *Editor) save(f *ui.Frame, onSaved func()) {
	if e.Path() == "" {
		e.saveAs(f, onSaved)
		return
	}
	e.saveTo(f, e.Path(), false, onSaved)
}

func (e *Editor) saveAs(f *ui.Frame, onSaved func()) {
	f.Ask(lang.T("Name your level"), e.Level().Name, level.MaxName, func(name string) {
		e.changeHeader(func(h *level.Header) { h.Name = cmp.Or(name, e.title()) })
		e.saveTo(f, e.PathFor(e.Level().Name), false, onSaved)
	})
}

func (e *Editor) saveTo(f *ui.Frame, path string, consent bool, onSaved func()) {
	file := textfile.Printable(filepath.Base(path))
	rename := ui.Button(lang.T("Choose another name"), func() { e.saveAs(f, onSaved) })
	switch err := e.Save(path, consent); {
	case errors.Is(err, editor.ErrUnreadable):
		f.Offer(lang.T("The file %s cannot be read, so it is left as it is.", file), rename)
	case errors.Is(err, editor.ErrWouldReplace):
		f.Offer(lang.T("The file %s holds another level.", file), rename,
			ui.Button(lang.T("Replace"), func() { e.saveTo(f, path, true, onSaved) }),
		)
	case err != nil:
		e.app.Notify(lang.T("The level was not saved: %v", err))
	default:
		e.app.Notify(lang.T("Saved as %s", file))
		if onSaved != nil {
			onSaved()
		}
	}
}
