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

// saving takes a level through the dialogs that saving it may need.
type saving struct {
	editor  *Editor
	f       *ui.Frame
	onSaved func() // may be nil
}

// start writes the level to its file, or asks for a name if it has none.
func (s saving) start() {
	if path := s.editor.Path(); path != "" {
		s.write(path, false)
	} else {
		s.askName()
	}
}

func (s saving) askName() {
	e := s.editor
	s.f.Ask(lang.T("Name your level"), e.Level().Name, level.MaxName, func(name string) {
		e.changeHeader(func(h *level.Header) { h.Name = cmp.Or(name, e.title()) })
		s.write(e.PathFor(e.Level().Name), false)
	})
}

func (s saving) write(path string, consent bool) {
	e, f := s.editor, s.f
	file := textfile.Printable(filepath.Base(path))
	rename := ui.Button(lang.T("Choose another name"), s.askName)
	switch err := e.Save(path, consent); {
	case errors.Is(err, editor.ErrUnreadable):
		f.Offer(lang.T("The file %s cannot be read, so it is left as it is.", file), rename)
	case errors.Is(err, editor.ErrWouldReplace):
		f.Offer(lang.T("The file %s holds another level.", file), rename,
			ui.Button(lang.T("Replace"), func() { s.write(path, true) }),
		)
	case err != nil:
		e.app.Notify(lang.T("The level was not saved: %v", err))
	default:
		e.app.Notify(lang.T("Saved as %s", file))
		if s.onSaved != nil {
			s.onSaved()
		}
	}
}
