package scenes

import (
	"slices"
	"strconv"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/ui"
)

// multi is the scene of a round with several snakes, whoever steers them.
type multi struct{ *play }

func (m multi) Update(f *ui.Frame) { m.update(f, m) }

// showSummary lists the standings: as many as fit, and every person. Those of people stand out among bots.
func (m multi) showSummary(f *ui.Frame, area ui.Rect) {
	const leastRow, mostRow, headingHeight, pointsWidth = 26, 44, 22, 52
	w := m.world()
	listed := foremost(m.recorder.Match, int((area.H-headingHeight)/leastRow))
	pitch := min((area.H-headingHeight)/float64(len(listed)), mostRow)
	quiet := ui.Style{Size: ui.Small, Align: ui.End, Color: f.Colors.Muted}
	heading := area.CutTop(headingHeight).Pad(8, 0)
	f.Text(heading.CutRight(pointsWidth), lang.T("Score"), quiet)
	f.Text(heading, lang.T("Crashes"), quiet)
	for _, player := range listed {
		row, ink := area.CutTop(pitch).Pad(0, pitch/20), f.Ink(false)
		f.Round(row, row.H/4, ink.Fill)
		if !player.Control.Bot && m.setup().Humans() < len(w.Players) {
			f.Outline(row, row.H/4, 1.5, ink.Muted)
		}
		row = row.Pad(8, 0)
		f.Text(row.CutLeft(quiet.Width(strconv.Itoa(len(w.Players)))), strconv.Itoa(m.recorder.Match.Rank(player)), quiet)
		m.app.showBadge(f, row.CutLeft(32).Centered(20, 20), *player.Color)
		f.Text(row.CutRight(pointsWidth), strconv.Itoa(player.Score.Points), ui.Style{Bold: true, Align: ui.End})
		deaths := strconv.Itoa(player.Life.Deaths)
		f.Text(row.CutRight(quiet.Width(deaths)), deaths, quiet)
		row.CutRight(4)
		f.Text(row, seatName(m.setup(), player.Slot), ui.Style{Size: ui.Medium, Bold: player.Score.Winner})
	}
}

// foremost is so many players by standing. Bots give up their places to people.
func foremost(m *match.Match, count int) []*components.Player {
	players := m.Standings()
	for i := len(players) - 1; i >= 0 && len(players) > count; i-- {
		if players[i].Control.Bot {
			players = slices.Delete(players, i, i+1)
		}
	}
	return players
}
