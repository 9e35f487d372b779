package ui_test

import (
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/theme"
	"snake/scenes/ui"
)

// One call both shows a row and answers its keys. The screen keeps the value, and the List only the focus.
func ExampleList_Show() {
	var frame ui.Frame
	var list ui.List
	volume := 70
	screen := func(f *ui.Frame) {
		list.Show(f, f.Bounds().Inset(40), ui.Slider("Volume", volume, 0, 100, 10, func(v int) { volume = v }))
	}

	frame.SetTheme(theme.Default())
	frame.Run(controls.Press(ebiten.KeyArrowRight), time.Now(), image.Pt(800, 600), screen)
	fmt.Println(volume)
	// Output: 80
}

// A layout is made by cutting strips from an area, which keeps the rest.
func ExampleRect_CutLeft() {
	page := ui.Rect{W: 800, H: 600}
	column := page.CutLeft(300)
	fmt.Println(column.W, page.X, page.W)
	// Output: 300 300 500
}
