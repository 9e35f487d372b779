package gallery

import (
	"errors"

	"snake/internal/lang"
	"snake/internal/mix"
	"snake/scenes/ui"
)

func (g *Gallery) askName(f *ui.Frame) {
	if g.playable() {
		f.Ask(lang.T("Name your mode"), g.name, mix.MaxNameLength, func(name string) { g.save(f, name, false) })
	}
}

func (g *Gallery) save(f *ui.Frame, name string, replace bool) {
	g.name = name
	saved, err := mix.Save(g.app.Store, name, g.blend.setup(), replace)
	switch {
	case errors.Is(err, mix.ErrExists):
		f.Confirm(lang.T("Replace the saved mode “%s”?", name), lang.T("Replace"), func() { g.save(f, name, true) })
	case errors.Is(err, mix.ErrNoName):
		g.app.Notify(lang.T("A mode needs a name."))
		g.askName(f)
	case errors.Is(err, mix.ErrBuiltIn):
		g.app.Notify(lang.T("A built-in mode has that name."))
		g.askName(f)
	case err != nil:
		g.app.Notify(lang.T("The mode was not saved: %v", err))
	default:
		g.blend.adopt(saved.Setup)
		g.app.Notify(lang.T("Saved. %s is now among the game modes.", saved.Setup.Title))
	}
}
