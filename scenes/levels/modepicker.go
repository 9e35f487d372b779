package levels

import (
	"sync"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/scenes/choices"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/modes"
)

// modePicker goes round the modes that a level can be played in: the catalogue's, and then the player's.
type modePicker struct {
	setup match.Setup

	builtIn []modes.Mode
	files   func() []mix.File // they are listed at the first move, and each is read when it is reached
	at      int
}

func newModePicker(app *shell.App) modePicker {
	builtIn := choices.BaseModes()
	return modePicker{setup: match.Default(builtIn[0]), builtIn: builtIn, files: sync.OnceValue(func() []mix.File {
		files, _ := mix.Files(app.Store) // the list of modes reports what is wrong there
		return files
	})}
}

func (m *modePicker) show(f *ui.Frame, area ui.Rect, changed func()) {
	turn := func(by int) func() {
		return func() {
			m.move(by)
			changed()
		}
	}
	previous, next := "◄", "►" // an arrow would be taken for the way back
	if !f.Touch() {
		area, previous, next = area.Centered(min(area.W, 380), area.H), "", ""
	}
	f.Hints(area.CutLeft(f.Target(34)), ui.On(controls.Left, previous, turn(-1)))
	f.Hints(area.CutRight(f.Target(34)), ui.On(controls.Right, next, turn(1)))
	f.Text(area, lang.T("%s: %s", lang.T("Mode"), words.Title(m.setup)), ui.Style{Bold: true, Align: ui.Center})
}

// move goes to the next or the previous mode. It passes over files with mistakes.
func (m *modePicker) move(by int) {
	for count := len(m.builtIn) + len(m.files()); ; {
		if m.at = (m.at + by + count) % count; m.at < len(m.builtIn) {
			m.setup = match.Default(m.builtIn[m.at])
			return
		}
		if saved := m.files()[m.at-len(m.builtIn)].Read(); saved.Err == nil {
			m.setup = saved.Setup
			return
		}
	}
}
