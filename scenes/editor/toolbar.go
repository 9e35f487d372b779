package editor

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/sound"
	"snake/scenes/ui"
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

func (t *toolbar) show(f *ui.Frame, area ui.Rect, doc *editor.Document, brush *editor.Brush, speaker *sound.Speaker) {
	count, before := editor.Tool(len(tools)), brush.Tool
	tab := f.In.KeyRepeated(ebiten.KeyTab) && !f.In.Alt
	if tab && f.In.Shift || f.In.PadPressed(controls.PadLeftShoulder) {
		brush.Tool = (before + count - 1) % count
	} else if tab || f.In.PadPressed(controls.PadRightShoulder) {
		brush.Tool = (before + 1) % count
	}
	for tool := range count {
		row := area.CutTop(38)
		area.CutTop(5)
		if f.Clicked(row) || f.In.KeyPressed(ebiten.KeyDigit1+ebiten.Key(tool)) {
			brush.Tool = tool
		}
		ink := f.Ink(tool == before)
		f.Round(row, 10, ink.Fill)
		f.Chip(row.CutLeft(42), strconv.Itoa(int(tool)+1), ink)
		f.Text(row, lang.Of(tools[tool].name), ui.Style{Size: ui.Medium, Bold: tool == before, Color: ink.Text})
	}
	if brush.Tool != before {
		speaker.Play(sound.MenuMove)
	}

	if t.undoKey == t.redoKey {
		t.undoKey, t.redoKey = keyLabelled("Z", ebiten.KeyZ), keyLabelled("Y", ebiten.KeyY)
	}
	undo := doc.Undo
	if f.In.Shift {
		undo = doc.Redo
	}
	area.CutTop(6)
	area.CutLeft(8)
	for _, hint := range []ui.Hint{
		ui.Key(ebiten.KeyR, 0, lang.Of(mirrorNames[brush.Mirror]), func() { brush.Mirror = brush.Mirror.Next() }),
		ui.Key(t.undoKey, controls.PadX, lang.T("Undo"), undo).Control(),
		ui.Key(t.redoKey, controls.PadY, lang.T("Redo"), doc.Redo).Control(),
	} {
		f.Hints(area.CutTop(34), hint)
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
