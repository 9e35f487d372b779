package scenes

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/level"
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
	app.warn(session.Warning)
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
	e.SaveDraft()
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
		e.SaveDraft()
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
	e.BeginGroup()
	header := e.Level().Header
	e.app.Push(&levelDetails{editor: e, rivals: header.Rivals, twists: header.Twists})
}

func (e *levelEditor) changeHeader(change func(*level.Header)) {
	header := e.Level().Header
	change(&header)
	if err := e.SetHeader(header); err != nil {
		e.app.Notify(err.Error())
	}
	e.SaveDraft()
}
