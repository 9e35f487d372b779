package gallery

import (
	"math"
	"strconv"

	"snake/internal/lang"
	"snake/internal/medals"
	"snake/internal/theme"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/twists"
)

// The room for a tile, with the gaps beside and below it.
const tileWidth, tileHeight = 99, 79

const leastNameSize = 13

// tile is a twist in the grid.
type tile struct {
	twist                    twists.Twist
	medal                    medals.Medal
	focused, ticked, refused bool
}

// show returns the corner in which a click ticks it.
func (t tile) show(f *ui.Frame, look *theme.Theme, cell ui.Rect, ink ui.Ink) (box ui.Rect) {
	inside := cell.Pad(2, 3)
	style := ui.Style{Size: ui.Small, Align: ui.Center, Color: ink.Text}
	name, room := lang.Of(t.twist.Name), inside.W-4
	style.Size = max(leastNameSize, min(style.Size, math.Floor(style.Size*room/style.Width(name))))
	f.Text(inside.CutBottom(19), style.Cut(name, inside.W), style)
	icons.Twist(f, look, inside.Pad(0, 1), t.twist)
	icons.MedalOn(f, look, ui.Rect{X: cell.X + 3, Y: cell.Y + 4, W: 22, H: 22}, t.medal)

	box = ui.Rect{X: cell.X + cell.W - 26, Y: cell.Y, W: 26, H: 28}
	switch mark := box.Centered(16, 16); {
	case t.refused && t.focused:
	case t.refused:
		f.Round(cell, 12, ui.Fade(f.Colors.Background, 0.7))
	case t.ticked:
		f.Outline(cell, 12, 3, f.Colors.Accent)
		f.Round(mark.Inset(-3), 6, f.Colors.Panel)
		icons.Sprite(f, look, mark.Inset(-2), "tick")
	case t.focused:
		f.Outline(mark, 5, 1.5, ink.Muted)
	}
	side := f.Target(box.W)
	return ui.Rect{X: cell.X + cell.W - side, Y: cell.Y, W: side, H: f.Target(box.H)}
}

// showHeading names a lone twist or a mode. For a blend it shows as many of the icons as fit.
func showHeading(f *ui.Frame, look *theme.Theme, area ui.Rect, b *blend, align ui.Align) {
	const pitch = 38
	picked, style := b.twists(), ui.Style{Size: ui.Large, Bold: true, Align: align}
	if setup := b.setup(); len(picked) == 0 || b.own == nil && len(picked) == 1 || b.own != nil && setup.Title != "" {
		f.Text(area, words.Title(setup), style)
		return
	}
	if align == ui.Center {
		area = area.Centered(min(area.W, float64(len(picked))*pitch), area.H)
	}
	for i, twist := range picked {
		if left := len(picked) - i; area.W < 2*pitch && left > 1 {
			f.Text(area, "+"+strconv.Itoa(left), style)
			return
		}
		icons.Twist(f, look, area.CutLeft(pitch).Pad(2, 0), twist)
	}
}
