package icons

import (
	"image/color"
	"strconv"

	"snake/components"
	"snake/internal/medals"
	"snake/internal/theme"
	"snake/scenes/ui"
	"snake/systems/render"
)

var medalSprites = [...]components.Sprite{medals.Bronze: "medal-bronze", medals.Silver: "medal-silver", medals.Gold: "medal-gold"}

// Medal shows a medal, or nothing for None.
func Medal(f *ui.Frame, look *theme.Theme, area ui.Rect, medal medals.Medal) {
	if medal != medals.None {
		area = area.Fit(1, 1)
		if look.Style != theme.Smooth {
			area = area.Inset(area.W / 10) // they are ten dots tall
		}
		Sprite(f, look, area, medalSprites[medal])
	}
}

// MedalOn is Medal for a row or a cell that may have the focus, whose fill may be the medal's own colour.
func MedalOn(f *ui.Frame, look *theme.Theme, area ui.Rect, medal medals.Medal) {
	if area = area.Fit(1, 1); medal != medals.None {
		f.Round(area.Inset(-2), area.W/3, f.Colors.Panel)
		Medal(f, look, area, medal)
	}
}

// LadderHeight is the room for Ladder.
const LadderHeight = 36

// Ladder shows the three medals, each with the points that it takes. Those above the one that is held are faint.
func Ladder(f *ui.Frame, look *theme.Theme, area ui.Rect, ladder medals.Ladder, held medals.Medal) {
	if !f.Touch() {
		area = area.Centered(min(area.W, 330), area.H)
	}
	area = area.Centered(area.W, LadderHeight)
	for i, medal := range medals.All {
		cell, points := area.Column(i, len(medals.All), 6), strconv.Itoa(ladder.Points(medal))
		style := ui.Style{Bold: medal <= held, Color: f.Colors.Muted}
		f.Round(cell, 10, f.Colors.Panel)
		inside := cell.Centered(min(34+style.Width(points), cell.W-4), 28)
		icon := inside.CutLeft(28)
		inside.CutLeft(6)
		if Medal(f, look, icon, medal); medal <= held {
			style.Color = f.Colors.Text
			f.Outline(cell, 10, 2, f.Colors.Accent)
		} else {
			Veil(f, icon, f.Colors.Panel)
		}
		f.Text(inside, points, style)
	}
}

// Veil makes a picture faint against the fill that it lies on.
func Veil(f *ui.Frame, area ui.Rect, fill color.RGBA) {
	f.Round(area.Inset(-1), 0, ui.Fade(fill, 0.55))
}

// TallyWidth is the room for Tally.
const TallyWidth = 272

// Tally shows how many of each medal the player holds, and how many stars.
func Tally(f *ui.Frame, look *theme.Theme, area ui.Rect, won medals.Won, stars int) {
	count := func(column, count int) (icon ui.Rect) {
		style, text := ui.Style{Bold: true}, strconv.Itoa(count)
		cell := area.Pad(4, 0).Column(column, len(medals.All)+1, 0)
		cell = cell.Centered(min(28+style.Width(text), cell.W), 26)
		icon = cell.CutLeft(26)
		cell.CutLeft(2)
		f.Text(cell, text, style)
		return icon
	}
	for i, medal := range medals.All {
		Medal(f, look, count(i, won.Count(medal)), medal)
	}
	Sprite(f, look, count(len(medals.All), stars).Inset(2), render.SpriteStar)
}
