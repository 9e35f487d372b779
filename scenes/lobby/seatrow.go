package lobby

import (
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/icons"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// seatRow is a seat as a line of a list: its badge, team and name, and then a mark and a detail.
func seatRow(f *ui.Frame, app *shell.App, setup match.Setup, slot int, mark, detail string, choose func()) ui.Row {
	return ui.Custom(choose, func(row ui.Rect, ink ui.Ink) {
		icons.Badge(f, app.Theme, row.CutLeft(26).Centered(24, 24), setup.Seats[slot].Color)
		if teams := setup.Teams(); teams != nil {
			icons.Team(f, app.Theme, row.CutLeft(26).Centered(18, 18), teams[slot])
		}
		row.CutLeft(8)
		quiet := ui.Style{Size: ui.Small, Align: ui.End, Color: ink.Muted}
		f.Text(row.CutRight(max(quiet.Width(detail), 62)), detail, quiet)
		if mark != "" {
			row.CutRight(6)
			f.Chip(row.CutRight(ui.ChipWidth(mark)), mark, ink)
		}
		f.Text(row, words.SeatName(setup, slot), ui.Style{Color: ink.Text})
	})
}

// teamChange is the button that moves a seat to the next team, if there are teams.
func teamChange(setup match.Setup, slot int, set func(team int)) []ui.Row {
	if setup.TeamCount() == 0 {
		return nil
	}
	next := setup.Teams()[slot]%setup.TeamCount() + 1
	return []ui.Row{ui.Button(lang.T("Move to %s", words.TeamName(next)), func() { set(next) })}
}
