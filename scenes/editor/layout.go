package editor

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/scenes/ui"
	"snake/scenes/words"
)

const (
	gap = 6
	// On a touchscreen:
	adviceHeight = 56
	sideWidth    = 4*ui.TouchRow - gap // of the tools beside the board
)

// showControls shows and answers all that lies around the board. It leaves room for the board, and for advice.
func (e *Editor) showControls(f *ui.Frame) (board, advice ui.Rect) {
	back := func() { e.back(f) }
	save := ui.Key(ebiten.KeyS, 0, lang.T("Save"), saving{editor: e, f: f}.start).Control()
	hints := []ui.Hint{
		ui.Key(ebiten.KeyD, controls.PadSelect, lang.T("Size and rules"), e.openDetails),
		ui.Key(ebiten.KeyT, controls.PadStart, lang.T("Try it"), e.try).Main(),
	}
	if e.Level().Puzzle {
		hints = slices.Insert(hints, 1, ui.Key(ebiten.KeyF, 0, lang.T("Solve"), e.solve))
	}
	if f.Touch() {
		return e.showTouchControls(f, ui.On(controls.Back, "←", back), save, hints)
	}
	first := []ui.Hint{ui.On(controls.Back, lang.T("Back"), back), ui.Key(ebiten.KeySpace, controls.PadA, lang.T("Draw"), nil)}
	page := f.Footer(slices.Concat(first, hints, []ui.Hint{save})...)
	page.CutTop(10)
	title := page.CutTop(36)
	f.Text(title.CutRight(270), e.status(), ui.Style{Size: ui.Small, Align: ui.End, Color: f.Colors.Muted})
	f.Text(title, e.title(), ui.Style{Size: ui.Large, Bold: true})
	page.CutTop(gap)
	advice = page.CutBottom(28)
	column := page.CutLeft(176)
	page.CutLeft(12)

	edits := column.CutBottom(3 * hintHeight)
	edits.CutLeft(8)
	for _, hint := range e.toolbar.hints(f, e.Document, &e.brush) {
		f.Hints(edits.CutTop(hintHeight), hint)
	}
	e.toolbar.show(f, column, e)
	return page, advice
}

// showTouchControls puts the tools under the board on an upright screen, and else on its left.
func (e *Editor) showTouchControls(f *ui.Frame, back, save ui.Hint, hints []ui.Hint) (board, advice ui.Rect) {
	page, edits := f.Footer(), e.toolbar.hints(f, e.Document, &e.brush)
	page.CutTop(gap)
	var title, tools ui.Rect
	if f.Low() {
		tools = page.CutLeft(sideWidth)
		title = tools.CutTop(ui.Fingertip)
		tools.CutTop(gap)
		buttons := page.CutRight(146)
		for _, hint := range slices.Backward(hints) {
			f.CutHints(&buttons, hint)
		}
		f.CutHints(&buttons, save)
		f.Hints(buttons.CutTop(ui.Fingertip), edits[1:]...)
		buttons.CutTop(gap)
		f.Hints(buttons.CutTop(ui.Fingertip), edits[0])
		page = page.Pad(10, 0)
	} else {
		title = page.CutTop(ui.Fingertip)
		page.CutTop(gap)
		f.Hints(title.CutRight(save.Width(f)), save)
		if f.Upright() {
			f.CutHints(&page, hints...)
			line := page.CutBottom(ui.TouchRow)
			f.Hints(line.CutLeft(line.W*0.45), edits[0]) // its label changes, which must not move the others
			line.CutLeft(gap)
			f.Hints(line, edits[1:]...)
			page.CutBottom(gap / 2)
			tools = page.CutBottom(paletteHeight(page.W))
		} else {
			f.CutHints(&page, append(edits, hints...)...)
			tools = page.CutLeft(sideWidth - ui.TouchRow)
			page.CutLeft(10)
		}
	}
	f.Hints(title.CutLeft(ui.Fingertip), back)
	title.CutLeft(10)
	name := ui.Style{Bold: true}
	f.Text(title.CutTop(24), name.Cut(e.title(), title.W), name)
	status, quiet := e.status(), ui.Style{Size: ui.Small, Color: f.Colors.Muted}
	if quiet.Width(status) > title.W {
		status, _, _ = strings.Cut(status, " · ")
	}
	f.Text(title, status, quiet)
	e.toolbar.show(f, tools, e)
	advice = page.CutBottom(adviceHeight)
	f.Panel(page, ui.Fade(f.Colors.Panel, 0.5)) // all of it takes a pinch
	return page, advice
}

func (e *Editor) status() string {
	place := lang.T("%d, %d of %s", e.pen.at.X+1, e.pen.at.Y+1, words.Size(e.Level().Size))
	if e.Unsaved() {
		return lang.T("Unsaved") + " · " + place
	}
	return place
}
