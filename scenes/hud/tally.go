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
	const mostSides, badge, leastGap, mostGap = 8, 18, 6, 16
	sides := s.Standings()
	sides = sides[:min(len(sides), mostSides)]
	slices.SortFunc(sides, func(a, b series.Side) int { return cmp.Or(a.Team-b.Team, a.Slots[0]-b.Slots[0]) }) // as the cards are

	quiet, figure := ui.Style{Size: ui.Small, Color: f.Colors.Muted}, ui.Style{Size: ui.Medium, Bold: true}
	count, spare := float64(len(sides)), area.W-1
	for _, side := range sides {
		spare -= badge + 4 + figure.Width(strconv.Itoa(side.Wins))
	}
	var label string
	for _, label = range []string{lang.T("Round %d · First to %d", len(s.Rounds)+1, s.Wins), lang.T("First to %d", s.Wins), ""} {
		if quiet.Width(label)+count*leastGap <= spare { // on a phone the sides come first
			break
		}
	}
	spare -= quiet.Width(label)
	gap := min(spare/count, mostGap)
	area = area.Pad((spare-count*gap)/2, 0)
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
