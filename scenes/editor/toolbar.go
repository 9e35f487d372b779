package editor

import (
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/sound"
	"snake/internal/theme"
	"snake/scenes/icons"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/tiles"
)

var tools = [...]struct{ name, help string }{
	editor.Pencil:    {lang.Mark("Wall"), lang.Mark("Drag to draw walls. The right button erases, and the wheel zooms.")},
	editor.Line:      {lang.Mark("Line"), lang.Mark("Drag from one end to the other.")},
	editor.Rectangle: {lang.Mark("Rectangle"), lang.Mark("Drag from corner to corner.")},
	editor.Fill:      {lang.Mark("Fill"), lang.Mark("Click an area to wall it up. The right button clears a whole wall.")},
	editor.Eraser:    {lang.Mark("Eraser"), lang.Mark("Drag to erase. A gap in the edge leads to the opposite side.")},
	editor.Start:     {lang.Mark("Snake"), lang.Mark("Click where a snake starts. Click it again, or drag, to turn it.")},
	editor.Warp:      {lang.Mark("Warp"), lang.Mark("Click or drag one end, then click the other, or the same one for a random exit.")},
	editor.OneWay:    {lang.Mark("One-way warp"), lang.Mark("Click or drag the way in, then click the way out.")},
}

var mirrorNames = []string{
	editor.NoMirror: lang.Mark("No mirror"), editor.LeftRight: lang.Mark("Left and right"),
	editor.TopBottom: lang.Mark("Top and bottom"), editor.FourWays: lang.Mark("Four ways"),
}

// toolbar is the column beside the board. It is not a ui.List, since the arrows move the cursor.
type toolbar struct {
	undoKey, redoKey ebiten.Key // zero until the window can say which keys are labelled Z and Y
}

func (t *toolbar) show(f *ui.Frame, area ui.Rect, doc *editor.Document, brush *editor.Brush, app *shell.App) {
	before := pickOf(*brush)
	picked, count := before, len(tools)+len(tiles.All())
	tab := f.In.KeyRepeated(ebiten.KeyTab) && !f.In.Alt
	if tab && f.In.Shift || f.In.PadPressed(controls.PadLeftShoulder) {
		picked = (before + count - 1) % count
	} else if tab || f.In.PadPressed(controls.PadRightShoulder) {
		picked = (before + 1) % count
	}
	for tool := range tools {
		row := area.CutTop(30)
		area.CutTop(4)
		if f.Clicked(row) || f.In.KeyPressed(ebiten.KeyDigit1+ebiten.Key(tool)) {
			picked = tool
		}
		ink := f.Ink(tool == before)
		f.Round(row, 10, ink.Fill)
		f.Chip(row.CutLeft(42), strconv.Itoa(tool+1), ink)
		f.Text(row, lang.Of(tools[tool].name), ui.Style{Size: ui.Medium, Bold: tool == before, Color: ink.Text})
	}
	hints := area.CutBottom(3 * hintHeight)
	if thing, ok := showThings(f, app.Theme, area, before-len(tools)); ok {
		picked = len(tools) + thing
	}
	if picked != before {
		pick(brush, picked)
		app.Sound.Play(sound.MenuMove)
	}
	t.showHints(f, hints, doc, brush)
}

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
func helpFor(brush editor.Brush) string {
	if brush.Tool != editor.Thing {
		return lang.Of(tools[brush.Tool].help)
	}
	help := lang.T("%s: %s", lang.Of(brush.Kind.Name), lang.Of(brush.Kind.About))
	if brush.Kind.HasHeading() {
		help += " " + lang.T("Click again to turn it.")
	}
	return help
}

// showThings shows a picture of each tile, as large as the area allows. It reports one that was clicked, or that key 9 went on to.
func showThings(f *ui.Frame, look *theme.Theme, area ui.Rect, current int) (picked int, ok bool) {
	kinds, columns := tiles.All(), 4
	for float64(len(kinds)/columns+1)*area.W/float64(columns) > area.H && columns <= len(kinds) {
		columns++
	}
	side := area.W / float64(columns)
	cell := func(i int) ui.Rect {
		return ui.Rect{X: area.X + float64(i%columns)*side, Y: area.Y + float64(i/columns)*side, W: side, H: side}.Inset(2)
	}
	f.Chip(cell(0), "9", f.Ink(false))
	if f.In.KeyPressed(ebiten.KeyDigit9) {
		picked, ok = max(current+1, 0)%len(kinds), true
	}
	for i, kind := range kinds {
		button := cell(i + 1)
		if f.Round(button, 8, look.Board.Floor); i == current {
			f.Outline(button.Inset(-2), 10, 4, f.Colors.Accent)
		}
		icons.Sprite(f, look, button.Inset(side/7), kind.Sprite)
		if f.Clicked(button) {
			picked, ok = i, true
		}
	}
	return picked, ok
}

const hintHeight = 28

func (t *toolbar) showHints(f *ui.Frame, area ui.Rect, doc *editor.Document, brush *editor.Brush) {
	if t.undoKey == t.redoKey {
		t.undoKey, t.redoKey = keyLabelled("Z", ebiten.KeyZ), keyLabelled("Y", ebiten.KeyY)
	}
	undo := doc.Undo
	if f.In.Shift {
		undo = doc.Redo
	}
	area.CutLeft(8)
	for _, hint := range []ui.Hint{
		ui.Key(ebiten.KeyR, 0, lang.Of(mirrorNames[brush.Mirror]), func() { brush.Mirror = brush.Mirror.Next() }),
		ui.Key(t.undoKey, controls.PadX, lang.T("Undo"), undo).Control(),
		ui.Key(t.redoKey, controls.PadY, lang.T("Redo"), doc.Redo).Control(),
	} {
		f.Hints(area.CutTop(hintHeight), hint)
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
