package campaign

import (
	"strconv"

	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/sound"
	"snake/internal/theme"
	"snake/scenes/icons"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

func chaptersOf(course campaign.Course) []string {
	if course[0].Puzzle {
		return []string{lang.T("The body"), lang.T("Plates and poison"), lang.T("Crates"), lang.T("Gates and warps"), lang.T("Beetles and twists")}
	}
	return []string{lang.T("Walls"), lang.T("Open edges"), lang.T("Warps"), lang.T("Twists"), lang.T("Rivals")}
}

const (
	trailColumns  = campaign.ChapterLength
	trailBend     = 16 // the room at each side in which the trail turns
	trailWidth    = 10
	discSize      = 42
	chapterHeight = discSize + 47 // the least, with its name and its stars
)

// trail is the level map: a path that winds to and fro, a chapter a row, and is coloured as far as the player has come.
type trail struct {
	focus    int // the index of a stage
	scroll   ui.Scroll
	revealed int // the focus that it last scrolled to, from 1
}

// zigzag turns a stage's index into its place in reading order, and back. Every other row runs from right to left.
func zigzag(i int) int {
	if row := i / trailColumns; row%2 == 1 {
		return (row+1)*trailColumns - 1 - i%trailColumns
	}
	return i
}

// show reports whether the stage with the focus was clicked. A finger's first tap only gives it the focus.
func (t *trail) show(f *ui.Frame, app *shell.App, stages campaign.Course, area ui.Rect) (chosen bool) {
	f.Panel(area, f.Colors.Panel)
	view := area.Pad(0, 3)
	if t.revealed != t.focus+1 {
		t.revealed = t.focus + 1
		t.scroll.Reveal(float64(t.focus/trailColumns*chapterHeight), chapterHeight+6, view.H)
	}
	t.scroll.Show(f, view, float64(len(stages)/trailColumns*chapterHeight+6), func(content ui.Rect) {
		chosen = t.showStages(f, app, stages, content.Pad(trailBend+6, 3))
	})
	return chosen
}

func (t *trail) showStages(f *ui.Frame, app *shell.App, stages campaign.Course, area ui.Rect) (chosen bool) {
	chapterNames, before := chaptersOf(stages), t.focus
	cell := func(i int) ui.Rect {
		return area.Row(i/trailColumns, len(chapterNames), 0).Column(zigzag(i)%trailColumns, trailColumns, 0)
	}
	t.moveFocus(f.In, len(stages))
	for i := range stages {
		if f.Clicked(cell(i)) {
			chosen, t.focus = !f.Touch() || i == t.focus, i
		} else if !f.Touch() && f.In.Mouse.Moved && cell(i).Contains(f.Pointer()) {
			t.focus = i
		}
		if i > 0 {
			showPath(f, area, cell(i-1), cell(i), app.Progress.Best(stages[i-1]).Cleared())
		}
	}
	for i, stage := range stages {
		showStageDisc(f, app, cell(i), stage, i == t.focus)
	}
	for row, name := range chapterNames {
		caption := area.Row(row, len(chapterNames), 0).Centered(area.W, discSize+48)
		f.Text(caption.CutTop(20), name, ui.Style{Size: ui.Small, Bold: true, Align: ui.Center, Color: f.Colors.Muted})
	}
	if t.focus != before {
		app.Sound.Play(sound.MenuMove)
	}
	return chosen
}

// moveFocus moves the focus as the keys point, and round the bend at the end of a row.
func (t *trail) moveFocus(in controls.Input, count int) {
	forward := 1 - t.focus/trailColumns%2*2
	next := t.focus
	switch {
	case in.Did(controls.Right):
		next += forward
	case in.Did(controls.Left):
		next -= forward
	case in.Did(controls.Down):
		next = zigzag(zigzag(t.focus) + trailColumns)
	case in.Did(controls.Up):
		next = zigzag(zigzag(t.focus) - trailColumns)
	}
	if next >= 0 && next < count {
		t.focus = next
	}
}

func showPath(f *ui.Frame, area, from, to ui.Rect, walked bool) {
	ink := theme.Mix(f.Colors.Panel, f.Colors.Text, 0.16)
	if walked {
		ink = f.Colors.Accent
	}
	a, b := from.Centered(0, 0), to.Centered(0, 0)
	stretch := func(x1, y1, x2, y2 float64) {
		f.Round(ui.Rect{X: min(x1, x2), Y: y1, W: max(x1, x2) - min(x1, x2), H: y2 - y1}.Inset(-trailWidth/2), trailWidth, ink)
	}
	if a.Y == b.Y {
		stretch(a.X, a.Y, b.X, b.Y)
		return
	}
	bend := a.X + from.W/2 + trailBend/3
	if a.X < area.X+area.W/2 {
		bend = 2*a.X - bend
	}
	stretch(a.X, a.Y, bend, a.Y)
	stretch(bend, a.Y, bend, b.Y)
	stretch(b.X, b.Y, bend, b.Y)
}

func showStageDisc(f *ui.Frame, app *shell.App, cell ui.Rect, stage campaign.Stage, focused bool) {
	disc, ink, open := cell.Centered(discSize, discSize), f.Ink(focused), app.Progress.Unlocked(stage)
	style := ui.Style{Bold: open, Align: ui.Center, Color: ink.Text}
	if focused {
		disc = disc.Inset(-3)
	}
	f.Round(disc, disc.W, ink.Fill)
	if open {
		f.Outline(disc, disc.W, 4, f.Colors.Accent)
		stars := cell.Centered(cell.W*0.8, discSize+46)
		icons.Stars(f, app.Theme, stars.CutBottom(19), app.Progress.Best(stage).Stars, campaign.MaxStars)
	} else {
		f.Outline(disc, disc.W, 2, theme.Mix(f.Colors.Panel, f.Colors.Text, 0.16))
		style.Color = ink.Muted
	}
	f.Text(disc, strconv.Itoa(stage.Number), style)
}
