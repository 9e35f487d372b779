package editor

import (
	"strings"

	"snake/components"
	"snake/internal/editor"
	"snake/internal/theme"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/systems/tiles"
)

// On a touchscreen the tools and the things are one palette of pictures.

// toolPictures has a sprite for each tool, or else what it draws, row by row. An x is a cell that is erased.
var toolPictures = [len(tools)]struct {
	cells  string
	sprite components.Sprite
}{
	editor.Pencil:    {cells: "###.. ..#.. .##.. .#..# .####"},
	editor.Line:      {cells: "....# ...#. ..#.. .#... #...."},
	editor.Rectangle: {cells: "##### #...# #...# #...# #####"},
	editor.Fill:      {cells: "##### ##### ##### ##### #####"},
	editor.Eraser:    {cells: "..... ##xxx ##xxx ##xxx ....."},
	editor.Start:     {sprite: "icon"},
	editor.Warp:      {sprite: components.SpriteWarp},
	editor.OneWay:    {sprite: components.SpriteWarpExit},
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
		switch picture := cell.Centered(30, 30); {
		case number >= len(tools):
			icons.Sprite(f, look, picture, tiles.All()[number-len(tools)].Sprite)
		case toolPictures[number].sprite != "":
			icons.Sprite(f, look, picture, toolPictures[number].sprite)
		default:
			showCells(f, look, picture, toolPictures[number].cells, picked && brush.Erase)
		}
	}
}

func showCells(f *ui.Frame, look *theme.Theme, area ui.Rect, cells string, erases bool) {
	rows, ink := strings.Fields(cells), inkOnFloor(f, look)
	for y, row := range rows {
		for x, mark := range row {
			switch cell := area.Row(y, len(rows), 0).Column(x, len(row), 0); {
			case mark == '.':
			case erases || mark == 'x':
				f.Outline(cell, 0, 1, ink)
			default:
				f.Round(cell, 0, ink)
			}
		}
	}
}
