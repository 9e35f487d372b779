package editor

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/sound"
	"snake/internal/theme"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/systems/tiles"
)

var tools = [...]struct{ name, help, touchHelp string }{
	editor.Pencil: {lang.Mark("Wall"), lang.Mark("Drag to draw walls. The right button erases, and the wheel zooms."),
		lang.Mark("One finger draws. Two fingers zoom and move the board.")},
	editor.Line:      {lang.Mark("Line"), lang.Mark("Drag from one end to the other."), ""},
	editor.Rectangle: {lang.Mark("Rectangle"), lang.Mark("Drag from corner to corner."), ""},
	editor.Fill: {lang.Mark("Fill"), lang.Mark("Click an area to wall it up. The right button clears a whole wall."),
		lang.Mark("Tap an area to fill it.")},
	editor.Eraser: {lang.Mark("Eraser"), lang.Mark("Drag to erase. A gap in the edge leads to the opposite side."), ""},
	editor.Start: {lang.Mark("Snake"), lang.Mark("Click where a snake starts. Click it again, or drag, to turn it."),
		lang.Mark("Tap where a snake starts. Tap it again, or drag, to turn it.")},
	editor.Warp: {lang.Mark("Warp"), lang.Mark("Click or drag one end, then click the other, or the same one for a random exit."),
		lang.Mark("Tap one end and then the other, or the same one for a random exit.")},
	editor.OneWay: {lang.Mark("One-way warp"), lang.Mark("Click or drag the way in, then click the way out."),
		lang.Mark("Tap the way in, then the way out.")},
}

var mirrorNames = []string{
	editor.NoMirror: lang.Mark("No mirror"), editor.LeftRight: lang.Mark("Left and right"),
	editor.TopBottom: lang.Mark("Top and bottom"), editor.FourWays: lang.Mark("Four ways"),
}

// toolbar picks the brush. It is not a ui.List, since the arrows move the cursor.
type toolbar struct {
	undoKey, redoKey ebiten.Key // zero until the window can say which keys are labelled Z and Y
	palette          ui.Scroll
	pickedAt         int // the document's revision when the brush was picked
}

func (t *toolbar) show(f *ui.Frame, area ui.Rect, e *Editor) {
	before := pickOf(e.brush)
	picked, ok := pickByKey(f.In, before)
	choose := func(number int) { picked, ok = number, true }
	if f.Touch() {
		t.palette.Show(f, area, paletteHeight(area.W), func(area ui.Rect) { showPalette(f, e.app.Theme, area, e.brush, choose) })
	} else {
		showTools(f, &area, before, choose)
		showThings(f, e.app.Theme, area, before, choose)
	}
	// A finger has no right button, so a second tap on a shape makes it erase.
	e.brush.Erase = f.Touch() && isShape(e.brush.Tool) && picked == before && e.brush.Erase != ok
	if ok {
		pick(&e.brush, picked)
		t.pickedAt = e.Revision()
		e.app.Sound.Play(sound.MenuMove)
	}
}

func isShape(tool editor.Tool) bool {
	return tool == editor.Line || tool == editor.Rectangle || tool == editor.Fill
}

func pickByKey(in controls.Input, current int) (picked int, ok bool) {
	tab := in.KeyRepeated(ebiten.KeyTab) && !in.Alt
	switch {
	case tab && in.Shift, in.PadPressed(controls.PadLeftShoulder):
		return (current + pickCount() - 1) % pickCount(), true
	case tab, in.PadPressed(controls.PadRightShoulder):
		return (current + 1) % pickCount(), true
	case in.KeyPressed(ebiten.KeyDigit9):
		return len(tools) + max(current+1-len(tools), 0)%len(tiles.All()), true
	}
	for tool := range tools {
		if in.KeyPressed(ebiten.KeyDigit1 + ebiten.Key(tool)) {
			return tool, true
		}
	}
	return current, false
}

// showTools cuts a row for each tool from the top of the area.
func showTools(f *ui.Frame, area *ui.Rect, current int, choose func(int)) {
	for tool := range tools {
		row := area.CutTop(30)
		area.CutTop(4)
		if f.Clicked(row) {
			choose(tool)
		}
		ink := f.Ink(tool == current)
		f.Round(row, 10, ink.Fill)
		f.Chip(row.CutLeft(42), strconv.Itoa(tool+1), ink)
		f.Text(row, lang.Of(tools[tool].name), ui.Style{Size: ui.Medium, Bold: tool == current, Color: ink.Text})
	}
}

func pickCount() int { return len(tools) + len(tiles.All()) }

// pickOf numbers the tools, and after them the things.
func pickOf(brush editor.Brush) int {
	if brush.Tool != editor.Thing {
		return int(brush.Tool)
	}
	return len(tools) + slices.IndexFunc(tiles.All(), func(kind tiles.Tile) bool { return kind.ID == brush.Kind.ID })
}

func pick(brush *editor.Brush, number int) {
	if brush.Tool = min(editor.Tool(number), editor.Thing); brush.Tool == editor.Thing {
		brush.Kind = tiles.All()[number-len(tools)]
	}
}

// helpFor explains a brush in a line.
func helpFor(brush editor.Brush, touch bool) string {
	if brush.Tool == editor.Thing {
		help := lang.T("%s: %s", lang.Of(brush.Kind.Name), lang.Of(brush.Kind.About))
		switch {
		case !brush.Kind.HasHeading():
			return help
		case touch:
			return help + " " + lang.T("Tap again to turn it.")
		}
		return help + " " + lang.T("Click again to turn it.")
	}
	tool := tools[brush.Tool]
	if !touch {
		return lang.Of(tool.help)
	}
	help := lang.T("%s: %s", lang.Of(tool.name), lang.Of(cmp.Or(tool.touchHelp, tool.help)))
	switch {
	case brush.Erase:
		return help + " " + lang.T("It erases until you tap the tool again.")
	case isShape(brush.Tool):
		return help + " " + lang.T("Tap the tool again to erase with it.")
	}
	return help
}

// showThings shows a picture of each tile, as large as the area allows.
func showThings(f *ui.Frame, look *theme.Theme, area ui.Rect, current int, choose func(int)) {
	kinds, columns := tiles.All(), 4
	for float64(len(kinds)/columns+1)*area.W/float64(columns) > area.H && columns <= len(kinds) {
		columns++
	}
	side := area.W / float64(columns)
	cell := func(i int) ui.Rect {
		return ui.Rect{X: area.X + float64(i%columns)*side, Y: area.Y + float64(i/columns)*side, W: side, H: side}.Inset(2)
	}
	f.Chip(cell(0), "9", f.Ink(false))
	for i, kind := range kinds {
		button := cell(i + 1)
		showSwatch(f, look, button, len(tools)+i == current)
		icons.Sprite(f, look, button.Inset(side/7), kind.Sprite)
		if f.Clicked(button) {
			choose(len(tools) + i)
		}
	}
}

// showSwatch is a piece of floor for a brush's picture.
func showSwatch(f *ui.Frame, look *theme.Theme, area ui.Rect, picked bool) {
	if f.Round(area, 8, look.Board.Floor); picked {
		f.Outline(area.Inset(-2), 10, 4, f.Colors.Accent)
	}
}

const hintHeight = 28

// hints are the mirror, undo and redo.
func (t *toolbar) hints(f *ui.Frame, doc *editor.Document, brush *editor.Brush) []ui.Hint {
	if t.undoKey == t.redoKey {
		t.undoKey, t.redoKey = keyLabelled("Z", ebiten.KeyZ), keyLabelled("Y", ebiten.KeyY)
	}
	undo := doc.Undo
	if f.In.Shift {
		undo = doc.Redo
	}
	return []ui.Hint{
		ui.Key(ebiten.KeyR, 0, lang.Of(mirrorNames[brush.Mirror]), func() { brush.Mirror = brush.Mirror.Next() }),
		ui.Key(t.undoKey, controls.PadX, lang.T("Undo"), undo).Control(),
		ui.Key(t.redoKey, controls.PadY, lang.T("Redo"), doc.Redo).Control(),
	}
}

// keyLabelled finds the key of a letter that AZERTY and QWERTZ keyboards move, so that Ctrl+Z is where people look for it.
func keyLabelled(letter string, usual ebiten.Key) ebiten.Key {
	for _, key := range []ebiten.Key{ebiten.KeyZ, ebiten.KeyY, ebiten.KeyW} {
		if controls.KeyLabel(key) == letter {
			return key
		}
	}
	return usual
}
