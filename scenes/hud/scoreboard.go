package hud

import (
	"slices"
	"strconv"
	"strings"

	"snake/internal/lang"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// showScoreboard is the status bar for several snakes: a card for each, or for each team, either side of the clock.
func showScoreboard(f *ui.Frame, bar Bar, s Status) {
	const mostCards, mostNames, crowdCards = 8, 4, 4
	w := s.Match.World
	if teams := teamsOf(w); teams != nil {
		showTeams(f, bar, s, teams)
		return
	}
	players := peopleBesideRanking(s)
	byPlace := players == nil && len(w.Players) > mostCards
	switch {
	case len(players) == 1:
		showFigures(f, bar, s, players[0])
		return
	case byPlace:
		players = TopPlayers(s.Match, crowdCards)
	case players == nil:
		players = w.Players
	}
	cards, least := make([]card, len(players)), float64(bareCard)
	for i, player := range players {
		name := words.SeatName(s.Match.Setup, player.Slot)
		if byPlace {
			name = strconv.Itoa(s.Match.Rank(player)) + ". " + name
		}
		if cards[i] = s.cardOf(player, name); len(players) <= mostNames {
			least = max(least, cards[i].wants())
		}
	}
	level(cards)
	for i, area := range roundClock(f, bar, s, len(cards), least, wideCard) {
		cards[i].show(f, s, area)
	}
}

// roundClock shows the clock, and gives so many areas of equal width either side of it.
func roundClock(f *ui.Frame, bar Bar, s Status, count int, least, most float64) []ui.Rect {
	if bar.Stacked() {
		return stackByClock(f, bar, s, count)
	}
	middle := 120.0
	if len(s.gauges()) > 2 {
		middle = 140 // two of them share a line
	}
	left := (count + 1) / 2
	area := bar.span(middle + float64(2*left)*(least+Gap))
	showClock(f, s, area.Centered(middle, area.H))

	width := min(most, (area.W-middle)/2/float64(left)-Gap)
	areas := make([]ui.Rect, count)
	for i := range areas {
		areas[i] = ui.Rect{X: area.X + float64(i)*(width+Gap), Y: area.Y, W: width, H: area.H}
		if i >= left {
			areas[i].X = area.X + area.W - float64(count-i)*(width+Gap) + Gap
		}
	}
	return areas
}

// stackByClock is roundClock for a stacked bar. In a column the areas are under the clock.
func stackByClock(f *ui.Frame, bar Bar, s Status, count int) []ui.Rect {
	const clockHeight, tallCard = 68, 72
	const middle = 104
	area := bar.Area
	if area.H > area.W {
		showClock(f, s, area.CutTop(clockHeight))
		area.CutTop(stackGap)
		if other := bar.Opposite; count == 2 && other.Y+other.H >= area.Y+tallCard {
			other.CutTop(area.Y - other.Y)
			return []ui.Rect{area.CutTop(tallCard), other.CutTop(tallCard)}
		}
		return grid(area, count, tallCard)
	}
	side, left := (area.W-middle)/2, (count+1)/2
	areas := append(grid(area.CutLeft(side), left, area.H), grid(area.CutRight(side), count-left, area.H)...)
	showClock(f, s, area.Centered(middle-stackGap, min(area.H, 40+17*float64(max(len(s.gauges()), 1)))))
	return areas
}

// showClock shows the clock, over the round's gauges or the score to beat.
func showClock(f *ui.Frame, s Status, area ui.Rect) {
	var notes []string
	for _, gauge := range s.gauges() {
		notes = append(notes, lang.Of(gauge.Label)+" "+valueText(gauge))
	}
	switch count := len(notes); {
	case count == 0 && s.Best > 0:
		notes = []string{lang.T("Best %d", s.Best)}
	case count > 2 && area.H < 40+17*float64(count):
		slices.SortStableFunc(notes, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") }) // bars are the longest
		notes = []string{strings.Join(notes[:2], " · "), strings.Join(notes[2:], " · ")}
	}
	for _, note := range slices.Backward(notes) {
		f.Text(area.CutBottom(17), note, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	}
	f.Text(area, valueText(Clock(s.Match.World)), ui.Style{Size: min(ui.Title, area.H), Bold: true, Align: ui.Center})
}
