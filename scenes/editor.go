package scenes

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/textfile"
	"snake/scenes/ui"
)

// levelEditor is the editor's screen. What it does to a level is in package editor.
type levelEditor struct {
	app *App
	*editor.Session
	brush  editor.Brush
	pen    pen
	canvas canvas

	undoKey, redoKey ebiten.Key // zero until the window can say which keys bear Z and Y
}

// newEditor goes on with the latest unsaved work, or starts a new level.
func newEditor(app *App) *levelEditor {
	if drafts := editor.Drafts(app.Store); len(drafts) > 0 {
		return editorOn(app, editor.Resume(app.Store, drafts[0]))
	}
	return blankEditor(app)
}

func blankEditor(app *App) *levelEditor { return editorOn(app, editor.New(app.Store, editor.Blank())) }

// EditLevel opens the editor on a level, or with the zero Entry as the menu does.
func EditLevel(app *App, entry level.Entry) (Scene, error) {
	if entry == (level.Entry{}) {
		return newEditor(app), nil
	}
	session, err := editor.Open(app.Store, entry)
	if err != nil {
		return nil, err
	}
	return editorOn(app, session), nil
}

func editorOn(app *App, session *editor.Session) *levelEditor {
	if session.Resumed {
		app.Notify(lang.T("Your unsaved work is back."))
	}
	return &levelEditor{app: app, Session: session, pen: pen{at: session.Level().Centre()}}
}

// Leave keeps even a stroke that was in progress.
func (e *levelEditor) Leave() {
	e.End()
	e.Keep()
}

func (e *levelEditor) Update(f *ui.Frame) {
	page := f.Footer(
		ui.On(controls.Back, lang.T("Back"), func() { e.back(f) }),
		ui.Key(ebiten.KeySpace, controls.PadA, lang.T("Draw"), nil),
		ui.Key(ebiten.KeyD, controls.PadSelect, lang.T("Size and rules"), e.openDetails),
		ui.Key(ebiten.KeyT, controls.PadStart, lang.T("Try it"), e.try),
		ui.Key(ebiten.KeyS, 0, lang.T("Save"), func() { e.save(f, nil) }).Control(),
	)
	page.CutTop(10)
	e.showTitle(f, page.CutTop(36))
	page.CutTop(6)
	advice := page.CutBottom(28)
	e.showTools(f, page.CutLeft(176))
	page.CutLeft(12)

	e.canvas.frame(f, page, e.Level().Size, e.pen.at)
	e.pen.follow(f, e.Document, e.brush, &e.canvas)
	if !e.Drawing() {
		e.Keep()
	}
	e.canvas.show(f, e.app, e.Document)
	e.canvas.showCursor(f, e.brush.Mirror.Images(e.pen.at, e.Level().Size))
	e.showAdvice(f, advice)
}

func (e *levelEditor) title() string { return cmp.Or(e.Level().Name, lang.T("New level")) }

func (e *levelEditor) showTitle(f *ui.Frame, area ui.Rect) {
	place := lang.T("%d, %d of %s", e.pen.at.X+1, e.pen.at.Y+1, e.Level().Size)
	if e.Unsaved() {
		place = lang.T("Unsaved") + " · " + place
	}
	f.Text(area.CutRight(270), place, ui.Style{Size: ui.Small, Align: ui.End, Color: f.Colors.Muted})
	f.Text(area, e.title(), ui.Style{Size: ui.Large, Bold: true})
}

// showAdvice names the problem under the cursor, or the worst one. With none it explains the tool.
func (e *levelEditor) showAdvice(f *ui.Frame, area ui.Rect) {
	findings := e.Findings()
	if len(findings) == 0 {
		f.Text(area, lang.Of(editorTools[e.brush.Tool].help), ui.Style{Size: ui.Small, Color: f.Colors.Muted})
		return
	}
	i := slices.IndexFunc(findings, func(found level.Finding) bool { return slices.Contains(found.Cells, e.pen.at) })
	text := describeFinding(findings[max(i, 0)])
	if len(findings) > 1 {
		text += " · " + lang.T("%d more", len(findings)-1)
	}
	f.Text(area, text, ui.Style{Size: ui.Medium, Bold: true, Color: f.Colors.Warning})
}

func (e *levelEditor) openDetails() {
	e.End()
	e.app.Push(&levelDetails{editor: e})
}

func (e *levelEditor) back(f *ui.Frame) {
	switch {
	case e.Drawing():
		e.Cancel()
	case e.Unsaved():
		choices := []ui.Row{ui.Button(lang.T("Save"), func() { e.save(f, e.app.Pop) })}
		if e.Kept() {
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

// save calls then, unless that is nil, once the level is in its file.
func (e *levelEditor) save(f *ui.Frame, then func()) {
	if e.Path() == "" {
		e.saveAs(f, then)
		return
	}
	e.saveTo(f, e.Path(), false, then)
}

func (e *levelEditor) saveAs(f *ui.Frame, then func()) {
	f.Ask(lang.T("Name your level"), e.Level().Name, level.MaxName, func(name string) {
		e.changeHeader(func(h *level.Header) { h.Name = cmp.Or(name, e.title()) })
		e.saveTo(f, e.PathFor(e.Level().Name), false, then)
	})
}

func (e *levelEditor) saveTo(f *ui.Frame, path string, consent bool, then func()) {
	file := textfile.Printable(filepath.Base(path))
	rename := ui.Button(lang.T("Choose another name"), func() { e.saveAs(f, then) })
	switch err := e.Save(path, consent); {
	case errors.Is(err, editor.ErrUnreadable):
		f.Offer(lang.T("The file %s cannot be read, so it is left as it is.", file), rename)
	case errors.Is(err, editor.ErrWouldReplace):
		f.Offer(lang.T("The file %s holds another level.", file), rename,
			ui.Button(lang.T("Replace"), func() { e.saveTo(f, path, true, then) }),
		)
	case err != nil:
		e.app.Notify(lang.T("The level was not saved: %v", err))
	default:
		e.app.Notify(lang.T("Saved as %s", file))
		if then != nil {
			then()
		}
	}
}

func (e *levelEditor) changeHeader(change func(*level.Header)) {
	header := e.Level().Header
	change(&header)
	if err := e.SetHeader(header); err != nil {
		e.app.Notify(err.Error())
	}
	e.Keep()
}
