package hud

import (
	"cmp"
	"slices"
	"strconv"

	"snake/internal/lang"
	"snake/internal/series"
	"snake/scenes/icons"
	"snake/scenes/ui"
)

// TallyHeight is the room for ShowTally.
const TallyHeight = 26

// ShowTally is a line that says how a series stands during one of its rounds.
func ShowTally(f *ui.Frame, area ui.Rect, status Status, s *series.Series) {
	const mostSides, badge, gap, labelWidth, sideWidth = 8, 18, 16, 150, 52
	sides := s.Standings()
	sides = sides[:min(len(sides), mostSides, int(area.W-labelWidth)/sideWidth)]
	slices.SortFunc(sides, func(a, b series.Side) int { return cmp.Or(a.Team-b.Team, a.Slots[0]-b.Slots[0]) }) // as the cards are

	quiet, figure := ui.Style{Size: ui.Small, Color: f.Colors.Muted}, ui.Style{Size: ui.Medium, Bold: true}
	label := lang.T("Round %d · First to %d", len(s.Rounds)+1, s.Wins)
	width := quiet.Width(label)
	for _, side := range sides {
		width += gap + badge + 4 + figure.Width(strconv.Itoa(side.Wins))
	}
	area = area.Centered(min(width+1, area.W), area.H)
	area.CutBottom(6)
	f.Text(area.CutLeft(quiet.Width(label)), label, quiet)
	for _, side := range sides {
		area.CutLeft(gap)
		icons.Side(f, status.Theme, area.CutLeft(badge), side.Team, status.Match.Setup.Seats[side.Slots[0]].Color)
		area.CutLeft(4)
		wins := strconv.Itoa(side.Wins)
		if figure.Color = f.Colors.Text; side.Wins > 0 && side.Wins >= s.Wins-1 {
			figure.Color = f.Colors.Accent
		}
		f.Text(area.CutLeft(figure.Width(wins)), wins, figure)
	}
}
