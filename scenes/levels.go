package scenes

import (
	"errors"
	"fmt"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/match"
	"snake/scenes/ui"
)

func init() {
	for _, extension := range level.Extensions {
		openers[extension] = openLevel
	}
}

// openLevel shows a level's file at the top of the list, to play or to edit.
func openLevel(app *App, path string) (Scene, error) {
	if _, err := level.Read(path); err != nil {
		return nil, err
	}
	return listLevels(app, path), nil
}

// levelList offers unsaved work, the player's levels and the campaign's, in any mode.
type levelList struct {
	app     *App
	dropped string // the path of a file from elsewhere, if any
	items   []levelItem
	list    ui.List
	mode    modePicker

	shown   *levelItem // what setup and problem are of
	setup   match.Setup
	problem error
	preview preview
}

func newLevels(app *App) *levelList { return listLevels(app, "") }

func listLevels(app *App, dropped string) *levelList {
	l := &levelList{app: app, dropped: dropped, mode: newModePicker(app)}
	l.Resume()
	return l
}

func (l *levelList) Update(f *ui.Frame) {
	body := f.Page(lang.T("Levels"), l.app.Pop,
		chooseHint(),
		ui.On(controls.Confirm, lang.T("Play"), nil),
		ui.Key(ebiten.KeyN, controls.PadStart, lang.T("New level"), func() { l.app.Push(blankEditor(l.app)) }),
	)
	l.list.RowHeight = listRowHeight
	l.list.ShowLong(f, cutColumn(&body, listWidth), len(l.items), l.row)
	l.mode.show(f, body.CutTop(34), func() { l.shown = nil })
	body.CutTop(8)
	item := &l.items[l.list.Focus]
	if item != l.shown {
		l.prepare(item)
	}
	l.showActions(f, body.CutBottom(actionsHeight), item)
	if l.problem != nil {
		showProblem(f, body, l.problem)
		return
	}
	if stage := item.entry.Number; stage > 0 && !l.app.progress.Unlocked(campaign.Stages()[stage-1]) {
		f.Text(body.CutBottom(22), lang.T("It earns stars only once the campaign reaches it."), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	}
	f.Text(body.CutBottom(26), goalText(item.file.Goal), ui.Style{Size: ui.Medium, Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	about := lang.Of(item.file.About)
	if item.file.Author != "" {
		about = lang.T("By %s. %s", item.file.Author, about)
	}
	f.Paragraph(body.CutBottom(48), about, caption(f))
	body.CutBottom(8)
	l.preview.show(f, l.app, body, l.setup)
}

func (l *levelList) row(i int) ui.Row {
	item := &l.items[i]
	if item.heading != "" {
		return ui.Heading(item.heading)
	}
	row := ui.Button(item.name(), func() { l.play(item) })
	if item.file != nil {
		row = row.Detail(fmt.Sprint(item.file.Size))
	}
	return row
}

func (l *levelList) prepare(item *levelItem) {
	item.read()
	l.shown, l.problem = item, item.err
	if l.problem != nil {
		return
	}
	l.app.warn(item.file.Warning)
	l.setup = item.file.Apply(l.mode.setup)
	if findings := item.file.Inspect(); len(findings) > 0 && findings[0].Flaw.Fatal() {
		l.problem = errors.New(describeFinding(findings[0]))
	}
}

// play opens the editor instead on a level that has to be mended first.
func (l *levelList) play(item *levelItem) {
	if l.prepare(item); l.problem != nil {
		l.edit(item)
		return
	}
	l.app.start(l.setup)
}

func (l *levelList) edit(item *levelItem) {
	if item.draft != nil {
		l.app.Push(editorOn(l.app, editor.Resume(l.app.Store, *item.draft)))
		return
	}
	scene, err := EditLevel(l.app, item.entry)
	if err != nil {
		l.app.Notify(err.Error())
		return
	}
	l.app.Push(scene)
}

func (l *levelList) showActions(f *ui.Frame, area ui.Rect, item *levelItem) {
	var hints []ui.Hint
	if l.problem == nil {
		hints = append(hints, ui.Key(ebiten.KeyB, controls.PadX, lang.T("Players"), func() { l.app.Push(newLobby(l.app, l.setup)) }))
	}
	if item.err == nil {
		hints = append(hints, ui.Key(ebiten.KeyE, controls.PadY, lang.T("Edit"), func() { l.edit(item) }))
	}
	if item.draft != nil || item.entry.Number == 0 && item.entry.ID != "" {
		hints = append(hints, deleteHint(f, lang.T("Delete the level “%s”?", item.name()), func() { l.remove(item) }))
	}
	f.CenteredHints(area, hints...)
}

func (l *levelList) remove(item *levelItem) {
	if item.draft != nil {
		item.draft.Remove(l.app.Store)
	} else if err := os.Remove(item.entry.Path); err != nil {
		l.app.Notify(err.Error())
	}
	l.Resume()
}
