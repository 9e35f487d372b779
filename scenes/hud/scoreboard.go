package hud

import (
	"slices"
	"strconv"
	"strings"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// The widths of a player's card: with a badge and points only, with its name above them, and at the most.
const (
	bareCard  = 62
	namedCard = 116
	wideCard  = 230

	besideName = 88 // what the badge and the points take on one line with it
)

// ShowScoreboard is the status bar for several snakes: a card each, either side of the clock.
func ShowScoreboard(f *ui.Frame, bar Bar, s Status) {
	const mostCards, mostNames, crowdCards = 8, 4, 4
	w := s.Match.World
	players := w.Players
	if len(players) > mostCards {
		players = TopPlayers(s.Match, crowdCards)
	}
	least, middle, longest := float64(bareCard), 120.0, 0.0
	for _, player := range players {
		longest = max(longest, ui.Style{Size: ui.Small}.Width(words.SeatName(s.Match.Setup, player.Slot)))
	}
	ranked := len(players) < len(w.Players)
	if len(players) <= mostNames {
		least = max(namedCard, longest+2*Gap)
	}
	if len(s.gauges()) > 2 {
		middle = 140 // two of them share a line
	}
	left := (len(players) + 1) / 2
	area := bar.span(middle + float64(2*left)*(least+Gap))
	showClock(f, s, area.Centered(middle, area.H))

	width := min(wideCard, (area.W-middle)/2/float64(left)-Gap)
	for i, player := range players {
		card := ui.Rect{X: area.X + float64(i)*(width+Gap), Y: area.Y, W: width, H: area.H}
		if i >= left {
			card.X = area.X + area.W - float64(len(players)-i)*(width+Gap) + Gap
		}
		showCard(f, s, card, player, ranked, !ranked && width >= longest+besideName)
	}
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
	case count > 2:
		slices.SortStableFunc(notes, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") }) // bars are the longest
		notes = []string{strings.Join(notes[:2], " · "), strings.Join(notes[2:], " · ")}
	}
	for _, note := range slices.Backward(notes) {
		f.Text(area.CutBottom(17), note, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	}
	f.Text(area, valueText(Clock(s.Match.World)), ui.Style{Size: min(ui.Title, area.H), Bold: true, Align: ui.Center})
}

// showCard shows a player's badge, points and gauges and, if there is room, its name.
func showCard(f *ui.Frame, s Status, card ui.Rect, player *components.Player, ranked, oneLine bool) {
	ink, points, width := f.Ink(false), s.Points(player), card.W
	if player.Life.Out() {
		ink.Fill, ink.Text = ui.Fade(ink.Fill, 0.4), ink.Muted
	} else if !player.Control.Bot && IsNewBest(points, s.Best) {
		ink.Text = ink.Accent
	}
	f.Panel(card, ink.Fill)
	if !player.Control.Bot && s.Match.Setup.Humans() < len(s.Match.World.Players) {
		f.Outline(card, 12, 1.5, ink.Muted)
	}
	card = card.Pad(min(Gap, width/12), 4)
	counts := showMeters(f, &card, playerGauges(s.Match.World, player), oneLine)

	name, small := words.SeatName(s.Match.Setup, player.Slot), ui.Style{Size: ui.Small, Color: ink.Muted}
	if ranked {
		name = strconv.Itoa(s.Match.Rank(player)) + ". " + name
	}
	figure, score := ui.Style{Size: ui.Large, Bold: true, Align: ui.End, Color: ink.Text}, strconv.Itoa(points)
	switch {
	case oneLine:
		icons.Badge(f, s.Theme, card.CutLeft(26), *player.Color)
		card.CutLeft(6)
		f.Text(card.CutRight(min(figure.Width(score), 40)), score, figure)
		if counts != "" {
			f.Text(card.CutBottom(card.H/2), counts, small)
		}
		f.Text(card, name, ui.Style{Size: ui.Small, Color: ink.Text})
	case width >= namedCard:
		f.Text(card.CutTop(18), name, small)
		icons.Badge(f, s.Theme, card.CutLeft(20), *player.Color)
		card.CutLeft(4)
		f.Text(card.CutLeft(small.Width(counts)), counts, small)
		f.Text(card, score, figure)
	default:
		if small.Align = ui.End; counts != "" {
			f.Text(card.CutBottom(16), counts, small)
		}
		icons.Badge(f, s.Theme, card.CutLeft(18), *player.Color)
		f.Text(card, score, figure)
	}
}

// showMeters cuts a player's bars from the bottom of a card, and returns the other gauges as text.
func showMeters(f *ui.Frame, card *ui.Rect, gauges components.Gauges, labelled bool) string {
	var counts []string
	for _, gauge := range gauges {
		switch {
		case gauge.Style == components.Bar:
			showMeter(f, card.CutBottom(6).Pad(2, 1), gauge)
		case labelled:
			counts = append(counts, lang.Of(gauge.Label)+" "+valueText(gauge))
		default:
			counts = append(counts, "×"+valueText(gauge))
		}
	}
	return strings.Join(counts, " · ")
}
