// Package editor is the level editor's screens. What they do to a level is in internal/editor.
package editor

import (
	"cmp"
	"slices"

	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/match"
	"snake/scenes/play"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/modes"
)

// Editor is the screen on which a level is drawn.
type Editor struct {
	app    *shell.App
	rounds *play.Launcher
	*editor.Session
	brush   editor.Brush
	pen     pen
	canvas  canvas
	toolbar toolbar
	solving solving
}

// New goes on with the latest unsaved work, or starts a new level.
func New(app *shell.App, rounds *play.Launcher) *Editor {
	if drafts := editor.Drafts(app.Store); len(drafts) > 0 {
		return OnSession(app, rounds, editor.Resume(app.Store, drafts[0]))
	}
	return NewBlank(app, rounds)
}

// NewBlank starts a new level.
func NewBlank(app *shell.App, rounds *play.Launcher) *Editor {
	return OnSession(app, rounds, editor.New(app.Store, editor.Blank()))
}

// Open opens the editor on a level. With the zero Entry it does what New does.
func Open(app *shell.App, rounds *play.Launcher, entry level.Entry) (shell.Scene, error) {
	if entry == (level.Entry{}) {
		return New(app, rounds), nil
	}
	session, err := editor.Open(app.Store, entry)
	if err != nil {
		return nil, err
	}
	app.Warn(session.Warning)
	return OnSession(app, rounds, session), nil
}

// OnSession opens the editor on work that has been loaded already.
func OnSession(app *shell.App, rounds *play.Launcher, session *editor.Session) *Editor {
	if session.Resumed {
		app.Notify(lang.T("Your unsaved work is back."))
	}
	e := &Editor{app: app, rounds: rounds, Session: session, pen: pen{at: session.Level().Centre()}}
	e.canvas.follow(e.Document) // the next frame has all of the letters to paint
	return e
}

// Leave keeps even a stroke that was in progress.
func (e *Editor) Leave() {
	e.solving.stop()
	e.End()
	e.SaveDraft()
}

// Update implements shell.Scene.
func (e *Editor) Update(f *ui.Frame) {
	e.takeSolution()
	board, advice := e.showControls(f)
	e.canvas.layOut(f, board, e.Level().Size, e.pen.at)
	e.pen.follow(f, e.Document, e.brush, &e.canvas)
	if !e.Drawing() {
		e.SaveDraft()
	}
	e.canvas.show(f, e.app, e.Document)
	e.canvas.showCursor(f, e.brush.Mirror.Images(e.pen.at, e.Level().Size))
	e.showAdvice(f, advice)
}

func (e *Editor) title() string { return cmp.Or(e.Level().Name, lang.T("New level")) }

// showAdvice names the problem under the cursor, or the worst one. With none it explains the tool.
func (e *Editor) showAdvice(f *ui.Frame, area ui.Rect) {
	text, style := helpFor(e.brush, f.Touch()), ui.Style{Size: ui.Small, Color: f.Colors.Muted}
	switch issues, report := e.Issues(), e.solving.report(); {
	case f.Touch() && e.toolbar.pickedAt == e.Revision(): // nothing else names the picture that was tapped
	case report != "":
		text, style = report, ui.Style{Size: ui.Small, Bold: true, Color: f.Colors.Accent}
	case len(issues) > 0:
		i := slices.IndexFunc(issues, func(found level.Issue) bool { return slices.Contains(found.Cells, e.pen.at) })
		text, style = words.Issue(issues[max(i, 0)]), ui.Style{Size: ui.Medium, Bold: true, Color: f.Colors.Warning}
		if len(issues) > 1 {
			text += " · " + lang.T("%d more", len(issues)-1)
		}
	}
	if !f.Touch() {
		f.Text(area, text, style)
		return
	}
	f.CenteredParagraph(area, text, style)
}

func (e *Editor) back(f *ui.Frame) {
	switch {
	case e.Drawing():
		e.Cancel()
	case e.Unsaved():
		choices := []ui.Row{ui.Button(lang.T("Save"), saving{e, f, e.app.Pop}.start)}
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

func (e *Editor) openDetails() {
	e.BeginGroup()
	header := e.Level().Header
	e.app.Push(&details{editor: e, rivals: header.Rivals, twists: header.Twists})
}

func (e *Editor) changeHeader(change func(*level.Header)) {
	header := e.Level().Header
	change(&header)
	e.app.Warn(e.SetHeader(header))
	e.SaveDraft()
}

// playable is the level as it stands in a setup, or points at what keeps it from being played.
func (e *Editor) playable() (match.Setup, bool) {
	e.End()
	e.SaveDraft()
	if issues := e.Issues(); len(issues) > 0 && issues[0].Kind.Fatal() {
		e.pen.at = issues[0].Cells[0]
		e.app.Notify(words.Issue(issues[0]))
		return match.Setup{}, false
	}
	tried := e.Level()
	tried.Name = e.title()
	return tried.Apply(match.Default(modes.Single)), true
}

func (e *Editor) try() {
	if setup, ok := e.playable(); ok {
		e.rounds.Try(setup, trialOrigin{play.FromMenu{App: e.app}})
	}
}

func (e *Editor) solve() {
	if setup, ok := e.playable(); ok {
		e.toolbar.pickedAt = 0
		e.solving.start(e.Level(), setup)
	}
}

// takeSolution makes the fewest moves the puzzle's par, once they are known.
func (e *Editor) takeSolution() {
	if moves, found := e.solving.follow(e.Level()); found {
		e.changeHeader(func(h *level.Header) { h.Par, h.ParMoves = 0, moves })
	}
}

// trialOrigin is the origin of a trial.
type trialOrigin struct{ play.FromMenu }

func (o trialOrigin) Exit() (string, func()) { return lang.T("Back to the editor"), o.App.Pop }
