package tally

import (
	"slices"
	"strconv"
	"time"

	"snake/internal/lang"
	"snake/internal/series"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/render"
)

// interval is the screen between two rounds.
type interval struct{ view }

const (
	mostSides = 8
	sidePitch = 88
	mostStars = 7 // more wins are shown as a number

	captionHeight = 24
)

func (v interval) last() series.Round { return v.series.Rounds[len(v.series.Rounds)-1] }

// height is the room for the sides at some pitch, and for the crashes beside them, or below on an upright screen.
func (v interval) height(f *ui.Frame, pitch float64) float64 {
	sides, crashes := v.sidesHeight(pitch), captionHeight+crashesHeight(v.crashes())
	if f.Upright() {
		return sides + crashes
	}
	return max(sides, crashes)
}

func (v interval) sidesHeight(pitch float64) float64 {
	return captionHeight + float64(len(v.listed(mostSides)))*pitch
}

func crashesHeight(lines []series.Takeout) float64 {
	return float64(max(len(lines), 1))*crashHeight + 16
}

func (v interval) show(f *ui.Frame, page ui.Rect, scroll *ui.Scroll, reason string) {
	showHeading(f, &page, lang.T("Round %d", len(v.series.Rounds))+" · "+words.Title(v.setup)+" · "+reason, v.headline())
	sides, lines := v.listed(mostSides), v.crashes()
	room, most := page.H-captionHeight+6, float64(sidePitch)
	if f.Upright() {
		room, most = page.H-v.height(f, 0), page.H/5
	}
	pitch, height := min(room/float64(len(sides)), most), page.H
	if f.Touch() {
		pitch = max(pitch, leastPitch(sides[0]))
		height = v.height(f, pitch) - 6
	}
	scroll.Show(f, page, height, func(page ui.Rect) {
		var left ui.Rect
		if f.Upright() {
			left = page.CutTop(v.sidesHeight(pitch))
		} else {
			left = f.Split(&page, page.W*0.56, 0)
			page.H = min(page.H, v.height(f, pitch)-6)
		}
		heading := ui.Style{Size: ui.Small, Bold: true, Color: f.Colors.Accent}
		f.Text(left.CutTop(captionHeight).Pad(6, 0), lang.T("First to %d", v.series.Wins), heading)
		f.Text(page.CutTop(captionHeight).Pad(6, 0), lang.T("Who took out whom"), heading)
		for _, side := range sides {
			v.showSide(f, left.CutTop(pitch-6), side)
			left.CutTop(6)
		}
		v.showCrashes(f, page, lines)
	})
}

// leastPitch keeps a side's lines apart.
func leastPitch(side series.Side) float64 {
	if side.Team > 0 {
		return 80
	}
	return 52
}

func (v interval) headline() string {
	winners := slices.DeleteFunc(slices.Clone(v.sides), func(side series.Side) bool { return !v.last().Results[side.Slots[0]].Won })
	switch len(winners) {
	case 0:
		return lang.T("A draw")
	case 1:
		return lang.T("%s wins the round", v.sideName(winners[0]))
	}
	return lang.T("%d players win", len(winners))
}

// showSide is a side's row: who it is, how it did in this round, and its wins.
func (v interval) showSide(f *ui.Frame, row ui.Rect, side series.Side) {
	result := v.last().Results[side.Slots[0]]
	f.Panel(row, f.Colors.Panel)
	if result.Won {
		f.Outline(row, 12, 2.5, f.Colors.Accent)
	}
	row = row.Pad(10, 0)
	size := min(row.H-10, 44)
	v.showBadge(f, row.CutLeft(size), side.Team, side.Slots[0])
	row.CutLeft(10)
	v.showWins(f, &row, side.Wins, result.Won)

	lines := []string{lang.T("Place %d this round", result.Place)}
	if side.Team > 0 {
		lines = append([]string{v.members(side, row.W)}, lines...)
	}
	name := ui.Style{Size: min(ui.Large, row.H*0.44), Bold: true}
	row = row.Centered(row.W, min(row.H-2, name.Size*1.25+18*float64(len(lines))))
	for _, line := range slices.Backward(lines) {
		f.Text(row.CutBottom(18), line, ui.Style{Size: ui.Small, Color: f.Colors.Muted})
	}
	f.Text(row, v.sideName(side), name)
}

// showWins cuts a star for each win that is needed from the right of a row. One that is just won lands on its place.
func (v interval) showWins(f *ui.Frame, row *ui.Rect, wins int, justWon bool) {
	needed := max(v.series.Wins, v.sides[0].Wins)
	if needed > mostStars {
		f.Text(row.CutRight(44), strconv.Itoa(wins), ui.Style{Size: ui.Title, Bold: true, Align: ui.End})
		wins, needed = min(wins, 1), 1
	}
	size := min(row.H-10, 38, min(160, row.W*0.45)/float64(needed))
	area := row.CutRight(size * float64(needed))
	row.CutRight(6)
	for i := range needed {
		cell := area.Column(i, needed, 0).Centered(size-3, size-3)
		landed := 1.0
		if justWon && i == wins-1 {
			landed = v.eased(150*time.Millisecond, 350*time.Millisecond)
		}
		if i >= wins || landed < 1 {
			icons.Sprite(f, v.app.Theme, cell, render.SpriteStarEmpty)
		}
		if i < wins && landed > 0 {
			icons.Sprite(f, v.app.Theme, cell.Inset(-float64(int((1-landed)*4))*size/5), render.SpriteStar) // in a few sizes, as each is drawn anew
		}
	}
}

const crashHeight = 34

// crashes lists the round's take-outs, and then the mishaps as take-outs by their victims. Those of people come first.
func (v interval) crashes() []series.Takeout {
	lines := slices.DeleteFunc(slices.Clone(v.last().Takeouts), func(line series.Takeout) bool { return line.By > line.Victim && v.mutual(line) })
	for slot, result := range v.last().Results {
		if result.Mishaps > 0 {
			lines = append(lines, series.Takeout{By: slot, Victim: slot, Times: result.Mishaps})
		}
	}
	amongBots := func(line series.Takeout) int {
		if v.isPerson(line.By) || v.isPerson(line.Victim) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(lines, func(a, b series.Takeout) int { return amongBots(a) - amongBots(b) })
	return lines
}

// mutual reports whether two players took each other out equally often, as in a head-on. One line tells of both.
func (v interval) mutual(line series.Takeout) bool {
	return slices.Contains(v.last().Takeouts, series.Takeout{By: line.Victim, Victim: line.By, Times: line.Times})
}

func (v interval) showCrashes(f *ui.Frame, area ui.Rect, lines []series.Takeout) {
	f.Panel(area, f.Colors.Panel)
	area = area.Pad(12, 8)
	if len(lines) == 0 {
		f.Text(area, lang.T("Nobody crashed"), ui.Caption(f))
	}
	text, quiet := ui.Style{Size: ui.Medium}, ui.Style{Size: ui.Small, Color: f.Colors.Muted}
	player := func(area ui.Rect, slot int) {
		v.showBadge(f, area.CutLeft(20), 0, slot)
		area.CutLeft(5)
		f.Text(area, v.name(slot), text)
	}
	for _, line := range lines[:min(len(lines), int((area.H+7)/crashHeight))] {
		row := area.CutTop(crashHeight)
		if times := row.CutRight(26); line.Times > 1 {
			f.Text(times, "×"+strconv.Itoa(line.Times), quiet)
		}
		player(row.CutLeft(row.W/2-19), line.By)
		if line.By == line.Victim {
			f.Text(row, lang.T("crashed alone"), quiet)
			continue
		}
		arrow := "►"
		if v.mutual(line) {
			arrow = "◄►"
		}
		f.Text(row.CutLeft(34), arrow, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Accent})
		row.CutLeft(4)
		player(row, line.Victim)
	}
}
