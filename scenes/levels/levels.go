// Package levels is the screen that lists levels, to play in any mode or to edit.
package levels

import (
	"errors"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/match"
	editorscene "snake/scenes/editor"
	"snake/scenes/play"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// OpenFile shows a level's file at the top of the list, to play or to edit.
func OpenFile(app *shell.App, rounds *play.Launcher, path string) (shell.Scene, error) {
	if _, err := level.Read(path); err != nil {
		return nil, err
	}
	return newList(app, rounds, path), nil
}

// List offers unsaved work, the player's levels and the campaign's, in any mode.
type List struct {
	app     *shell.App
	rounds  *play.Launcher
	dropped string // the path of a file from elsewhere, if any
	items   []listItem
	list    ui.List
	mode    modePicker
	pick    func(match.Setup) // if set, it gets the level in place of rounds

	shown   *listItem // what setup and problem are of
	setup   match.Setup
	problem error
	preview preview.Preview
}

// New lists the levels.
func New(app *shell.App, rounds *play.Launcher) *List { return newList(app, rounds, "") }

// NewPicker is the list for another screen: it hands pick the setup on the chosen level's
// ground, without that level's goal, twists and rivals, and goes back.
func NewPicker(app *shell.App, rounds *play.Launcher, setup match.Setup, pick func(match.Setup)) *List {
	l := New(app, rounds)
	setup.Level = nil
	l.mode.setup = setup
	l.pick = func(picked match.Setup) {
		pick(picked)
		app.Pop()
	}
	return l
}

func newList(app *shell.App, rounds *play.Launcher, dropped string) *List {
	l := &List{app: app, rounds: rounds, dropped: dropped, mode: newModePicker(app)}
	l.Resume()
	return l
}

// Update implements shell.Scene.
func (l *List) Update(f *ui.Frame) {
	choose := ui.Choose(lang.T("Play"))
	if l.pick != nil {
		choose = ui.Choose(lang.T("Select"))
	}
	create := ui.Key(ebiten.KeyN, controls.PadStart, lang.T("New level"), func() { l.app.Push(editorscene.NewBlank(l.app, l.rounds)) })
	body := f.Page(lang.T("Levels"), l.app.Pop, ui.ChooseHint(), choose.KeysOnly(), create.KeysOnly())
	f.CornerButton(body, create)
	var mode ui.Rect
	if f.Upright() {
		if f.CutHints(&body, choose); l.pick == nil {
			mode = body.CutBottom(ui.TouchRow)
		}
		body.CutBottom(3)
	}
	l.list.RowHeight, l.list.Inspect = ui.ListRowHeight, true
	l.list.ShowLong(f, f.Split(&body, ui.ListWidth, 0.56), len(l.items), l.row)
	if l.pick == nil {
		if !f.Upright() {
			mode = body.CutTop(f.Target(34))
			body.CutTop(8)
		}
		l.mode.show(f, mode, func() { l.shown = nil })
	}
	item := &l.items[l.list.Focus]
	if item != l.shown {
		l.prepare(item)
	}
	actions := l.actions(f, item)
	if f.Touch() && !f.Upright() {
		actions = append(actions, choose)
	}
	f.CutHints(&body, actions...)
	if l.problem != nil {
		ui.ShowProblem(f, body, l.problem)
		return
	}
	if l.pick == nil {
		l.describe(f, &body, item)
	}
	l.preview.Show(f, l.app, body, l.setup)
}

// describe cuts the words about a level from the bottom of its picture, or from its right on a low screen.
func (l *List) describe(f *ui.Frame, picture *ui.Rect, item *listItem) {
	about := lang.Of(item.file.About)
	if item.file.Author != "" {
		about = lang.T("By %s. %s", item.file.Author, about)
	}
	area := picture
	if f.Low() && about+words.Goal(item.file.Goal) != "" {
		area = new(picture.CutRight(picture.W * 0.45))
		area.CutBottom(8)
		picture.CutRight(10)
	}
	cut := func(text string, style ui.Style) {
		f.Paragraph(area.CutBottom(style.Height(text, area.W)+2), text, style)
	}
	if item.entry.Number > 0 && !l.app.Progress.Unlocked(campaign.StageAt(item.entry)) {
		cut(lang.T("It earns stars only once the campaign reaches it."), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	}
	cut(words.Goal(item.file.Goal), ui.Style{Size: ui.Medium, Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	height := 48.0
	if f.Low() || f.Touch() && about == "" {
		height = ui.Caption(f).Height(about, area.W)
	}
	f.Paragraph(area.CutBottom(height), about, ui.Caption(f))
	area.CutBottom(8)
}

func (l *List) row(i int) ui.Row {
	item := &l.items[i]
	if item.heading != "" {
		return ui.Heading(item.heading)
	}
	row := ui.Button(item.name(), func() { l.play(item) })
	if item.file != nil {
		row = row.Detail(words.Size(item.file.Size))
	}
	return row
}

func (l *List) prepare(item *listItem) {
	item.read()
	l.shown, l.problem = item, item.err
	if l.problem != nil {
		return
	}
	if l.setup = item.file.Apply(l.mode.setup); l.pick != nil {
		ground := l.setup.Level
		ground.Task = components.Task{}
		l.setup = l.mode.setup
		l.setup.Level = ground
	}
	if issues := item.file.Inspect(); len(issues) > 0 && issues[0].Kind.Fatal() {
		l.problem = errors.New(words.Issue(issues[0]))
	} else if item.draft == nil { // a draft has no file whose lines could be named
		l.warnOf(item.file)
	}
}

func (l *List) warnOf(file *level.File) {
	for _, warning := range file.Warnings(len(l.setup.Seats)) {
		l.app.Warn(warning)
	}
}

// play opens the editor instead on a level that has to be mended first.
func (l *List) play(item *listItem) {
	if l.prepare(item); l.problem != nil {
		l.edit(item)
		return
	}
	if l.pick != nil {
		l.pick(l.setup)
		return
	}
	l.rounds.Start(l.setup)
}

func (l *List) edit(item *listItem) {
	if item.draft != nil {
		l.app.Push(editorscene.OnSession(l.app, l.rounds, editor.Resume(l.app.Store, *item.draft)))
		return
	}
	scene, err := editorscene.Open(l.app, l.rounds, item.entry)
	if err != nil {
		l.app.Warn(err)
		return
	}
	l.app.Push(scene)
}

func (l *List) actions(f *ui.Frame, item *listItem) (hints []ui.Hint) {
	if l.pick != nil {
		hints = append(hints, ui.Key(ebiten.KeyX, controls.PadX, lang.T("No level"), func() { l.pick(l.mode.setup) }))
	} else if l.problem == nil {
		hints = append(hints, ui.Key(ebiten.KeyB, controls.PadX, lang.T("Players"), func() { l.app.Push(l.rounds.LobbyFor(l.setup)) }))
	}
	if item.err == nil {
		hints = append(hints, ui.Key(ebiten.KeyE, controls.PadY, lang.T("Edit"), func() { l.edit(item) }))
	}
	if item.draft != nil || item.entry.Number == 0 && item.entry.ID != "" {
		hints = append(hints, ui.DeleteHint(f, lang.T("Delete the level “%s”?", item.name()), func() { l.remove(item) }))
	}
	if item.draft == nil && item.entry.Number == 0 && item.entry.ID != "" {
		hints = append(hints, shell.DownloadHints(l.app, func() string { return item.entry.Path })...)
	}
	return hints
}

func (l *List) remove(item *listItem) {
	if item.draft != nil {
		item.draft.Remove(l.app.Store)
	} else {
		l.app.Warn(os.Remove(item.entry.Path))
	}
	l.Resume()
}

// Resume lists the files again, since the editor may have changed them.
func (l *List) Resume() {
	var focused level.Entry
	if l.shown != nil {
		focused = l.shown.entry
	}
	l.items, l.shown = nil, nil
	section := func(heading string, entries []level.Entry) {
		if len(entries) > 0 {
			l.items = append(slices.Grow(l.items, 1+len(entries)), listItem{heading: heading})
		}
		for _, entry := range entries {
			if entry == focused {
				l.list.Focus = len(l.items)
			}
			l.items = append(l.items, listItem{entry: entry})
		}
	}
	if l.dropped != "" {
		section(lang.T("File"), []level.Entry{{Path: l.dropped}})
	}
	for i, draft := range editor.Drafts(l.app.Store) {
		if i == 0 {
			l.items = append(l.items, listItem{heading: lang.T("Unsaved")})
		}
		l.items = append(l.items, listItem{draft: &draft, file: &level.File{Level: draft.Level}})
	}
	saved, err := level.Saved(l.app.Store)
	l.app.Warn(err)
	section(lang.T("Your levels"), saved)
	section(lang.T("Campaign"), level.BuiltIn())
	if l.pick == nil { // a puzzle is no ground for a round on the beat
		section(lang.T("Puzzles"), level.Puzzles())
	}
}
