package hud

import (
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
	const mostSides, mostBadges, badge, gap = 8, 4, 18, 16
	sides := s.Standings()
	sides = sides[:min(len(sides), mostSides)]
	slices.SortFunc(sides, func(a, b series.Side) int { return a.Slots[0] - b.Slots[0] }) // as the cards are

	quiet, figure := ui.Style{Size: ui.Small, Color: f.Colors.Muted}, ui.Style{Size: ui.Medium, Bold: true}
	label := lang.T("Round %d · First to %d", len(s.Rounds)+1, s.Wins)
	width := quiet.Width(label)
	for _, side := range sides {
		width += gap + badge*float64(min(len(side.Slots), mostBadges)) + 4 + figure.Width(strconv.Itoa(side.Wins))
	}
	area = area.Centered(min(width+1, area.W), area.H)
	area.CutBottom(6)
	f.Text(area.CutLeft(quiet.Width(label)), label, quiet)
	for _, side := range sides {
		area.CutLeft(gap)
		for _, slot := range side.Slots[:min(len(side.Slots), mostBadges)] {
			icons.Badge(f, status.Theme, area.CutLeft(badge), status.Match.Setup.Seats[slot].Color)
		}
		area.CutLeft(4)
		wins := strconv.Itoa(side.Wins)
		if figure.Color = f.Colors.Text; side.Wins > 0 && side.Wins >= s.Wins-1 {
			figure.Color = f.Colors.Accent
		}
		f.Text(area.CutLeft(figure.Width(wins)), wins, figure)
	}
}
