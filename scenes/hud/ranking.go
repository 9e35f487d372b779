package hud

import (
	"slices"
	"strconv"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// ranked is a row of the ranking.
type ranked struct {
	player       *components.Player
	place, value int
}

// ranking lists the players as they stand now: by the length of their snakes if the round is about that. Equals share a place.
func ranking(s Status) []ranked {
	w := s.Match.World
	rows := make([]ranked, 0, len(w.Players))
	if !w.ByLength() {
		for _, player := range s.Match.Standings() {
			rows = append(rows, ranked{player: player, value: s.Points(player)})
		}
		return rows
	}
	for _, player := range w.Players {
		row := ranked{player: player}
		if player.Snake != nil {
			row.value = player.Snake.Length()
		}
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, func(a, b ranked) int { return b.value - a.value })
	for i := range rows {
		if rows[i].place = i + 1; i > 0 && rows[i].value == rows[i-1].value {
			rows[i].place = rows[i-1].place
		}
	}
	return rows
}

// placeOf is a player's place in a ranking by length.
func placeOf(s Status, player *components.Player) int {
	rows := ranking(s)
	return rows[slices.IndexFunc(rows, func(row ranked) bool { return row.player == player })].place
}

// peopleBesideRanking are the people, if the ranking always lists their rivals, so that the status bar need not.
func peopleBesideRanking(s Status) (people []*components.Player) {
	w := s.Match.World
	for _, player := range w.Players {
		if w.ByLength() && !player.Control.Bot {
			people = append(people, player)
		}
	}
	return people
}

// showRanking lists the first ten players, or as many as fit, and those who stand out
// wherever they are. It returns the player whose row was clicked, or nil.
func showRanking(f *ui.Frame, area ui.Rect, s Status, standsOut func(*components.Player) bool) (clicked *components.Player) {
	const rowHeight, padding, top = 24, 4, 10
	headingHeight := 24.0
	if area.H < 5*rowHeight {
		headingHeight = 0
	}
	rows, room := ranking(s), int((area.H-headingHeight-2*padding)/rowHeight)
	for i, row := range slices.Backward(rows) {
		if (i >= top || len(rows) > room) && !standsOut(row.player) {
			rows = slices.Delete(rows, i, i+1)
		}
	}
	if f.Touch() { // a strip may not even hold all the people
		rows = rows[:min(len(rows), room)]
	}
	area.H = headingHeight + float64(len(rows))*rowHeight + 2*padding
	f.Panel(area, f.Colors.Panel)
	area = area.Inset(padding)
	heading := lang.T("Score")
	if s.Match.World.ByLength() {
		heading = lang.T("Length")
	}
	if headingHeight > 0 {
		f.Text(area.CutTop(headingHeight), heading, ui.Style{Size: ui.Small, Bold: true, Align: ui.Center, Color: f.Colors.Muted})
	}
	for _, row := range rows {
		line, ink := area.CutTop(rowHeight), f.Ink(false)
		if !f.Touch() && f.Clicked(line) { // a line is too low for a finger
			clicked = row.player
		}
		if standsOut(row.player) {
			f.Outline(line, 6, 1.5, ink.Text)
		}
		if row.place == 0 {
			row.place = s.Match.Rank(row.player)
		}
		figure := ui.Style{Size: ui.Small, Align: ui.End, Color: ink.Muted}
		place, value := strconv.Itoa(row.place), strconv.Itoa(row.value)
		f.Text(line.CutLeft(max(figure.Width(place), 20)+3), place, figure)
		icons.Badge(f, s.Theme, line.CutLeft(20).Centered(14, 14), *row.player.Color)
		line.CutRight(4)
		figure.Bold, figure.Color = true, ink.Text
		f.Text(line.CutRight(figure.Width(value)), value, figure)
		line.CutRight(3)
		showName(f, line, words.SeatName(s.Match.Setup, row.player.Slot), ui.Style{Size: ui.Small, Bold: standsOut(row.player), Color: ink.Text})
	}
	return clicked
}
