package editor

import (
	"strings"

	"snake/components"
	"snake/internal/editor"
	"snake/internal/theme"
	"snake/scenes/icons"
	"snake/scenes/ui"
)

// On a touchscreen the tools and the things are one palette of pictures.

// toolCells is what each tool for walls draws, row by row.
var toolCells = map[editor.Tool]string{
	editor.Pencil:    "###.. ..#.. .##.. .#..# .####",
	editor.Line:      "....# ...#. ..#.. .#... #....",
	editor.Rectangle: "##### #...# #...# #...# #####",
	editor.Fill:      "##### ##### ##### ##### #####",
}

func paletteShape(width float64) (columns, rows int) {
	columns = int((width + gap) / (ui.Fingertip + 4))
	return columns, (pickCount() + columns - 1) / columns
}

func paletteHeight(width float64) float64 {
	_, rows := paletteShape(width)
	return float64(rows) * (ui.Fingertip + 4)
}

func showPalette(f *ui.Frame, look *theme.Theme, area ui.Rect, brush editor.Brush, choose func(int)) {
	columns, rows := paletteShape(area.W)
	area.H = min(area.H, float64(rows)*(ui.Fingertip+12))
	for number := range pickCount() {
		cell, picked := area.Row(number/columns, rows, 0).Column(number%columns, columns, 0), number == pickOf(brush)
		if f.Clicked(cell) {
			choose(number)
		}
		showSwatch(f, look, cell.Inset(2), picked)
		var shown editor.Brush
		pick(&shown, number)
		shown.Erase = picked && brush.Erase
		showBrush(f, look, cell.Centered(30, 30), shown)
	}
}

func showBrush(f *ui.Frame, look *theme.Theme, area ui.Rect, brush editor.Brush) {
	switch brush.Tool {
	case editor.Thing:
		icons.Sprite(f, look, area, brush.Kind.Sprite)
	case editor.Start:
		icons.Sprite(f, look, area, "tile-head")
		icons.Sprite(f, look, area, "tile-eyes")
	case editor.Warp:
		icons.Sprite(f, look, area, components.SpriteWarp)
	case editor.OneWay:
		icons.Sprite(f, look, area, components.SpriteWarpExit)
	case editor.Eraser:
		rubber, ink := area.Pad(5, 0), inkOnFloor(f, look)
		f.Round(rubber, 6, f.Colors.Accent)
		f.Outline(rubber, 6, 2, ink)
		f.Round(rubber.CutBottom(17).Pad(-1, 0), 2, ink)
	default:
		showCells(f, look, area, toolCells[brush.Tool], brush.Erase)
	}
}

func showCells(f *ui.Frame, look *theme.Theme, area ui.Rect, cells string, erases bool) {
	rows, ink := strings.Fields(cells), inkOnFloor(f, look)
	for y, row := range rows {
		for x, mark := range row {
			switch cell := area.Row(y, len(rows), 0).Column(x, len(row), 0); {
			case mark == '.':
			case erases:
				f.Outline(cell, 0, 1, ink)
			default:
				f.Round(cell, 0, ink)
			}
		}
	}
}
