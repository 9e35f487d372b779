package scenes

import (
	"slices"
	"strconv"
	"strings"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/ui"
)

// The widths of a player's card: with a badge and points only, with its name above them, and at the most.
const (
	bareCard  = 62
	namedCard = 116
	wideCard  = 230

	besideName = 88 // what the badge and the points take on one line with it
)

// showScoreboard is the status bar for several snakes: a card each, either side of the clock.
func (s status) showScoreboard(f *ui.Frame, span func(needed float64) ui.Rect) {
	const mostCards, mostNames, crowdCards = 8, 4, 4
	w := s.match.World
	players := w.Players
	if len(players) > mostCards {
		players = foremost(s.match, crowdCards)
	}
	least, middle, longest := float64(bareCard), 120.0, 0.0
	for _, player := range players {
		longest = max(longest, ui.Style{Size: ui.Small}.Width(seatName(s.match.Setup, player.Slot)))
	}
	ranked := len(players) < len(w.Players)
	if len(players) <= mostNames {
		least = max(namedCard, longest+2*cardGap)
	}
	if len(s.gauges()) > 2 {
		middle = 140 // two of them share a line
	}
	left := (len(players) + 1) / 2
	area := span(middle + float64(2*left)*(least+cardGap))
	s.showClock(f, area.Centered(middle, area.H))

	width := min(wideCard, (area.W-middle)/2/float64(left)-cardGap)
	for i, player := range players {
		card := ui.Rect{X: area.X + float64(i)*(width+cardGap), Y: area.Y, W: width, H: area.H}
		if i >= left {
			card.X = area.X + area.W - float64(len(players)-i)*(width+cardGap) + cardGap
		}
		s.showCard(f, card, player, ranked, !ranked && width >= longest+besideName)
	}
}

func (s status) showClock(f *ui.Frame, area ui.Rect) {
	var notes []string
	for _, gauge := range s.gauges() {
		notes = append(notes, lang.Of(gauge.Label)+" "+reading(gauge))
	}
	switch count := len(notes); {
	case count == 0 && s.best > 0:
		notes = []string{lang.T("Best %d", s.best)}
	case count > 2:
		slices.SortStableFunc(notes, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") }) // bars are the longest
		notes = []string{strings.Join(notes[:2], " · "), strings.Join(notes[2:], " · ")}
	}
	for _, note := range slices.Backward(notes) {
		f.Text(area.CutBottom(17), note, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	}
	f.Text(area, reading(s.time()), ui.Style{Size: min(ui.Title, area.H), Bold: true, Align: ui.Center})
}

// showCard shows a player's badge, points and gauges and, if there is room, its name.
func (s status) showCard(f *ui.Frame, card ui.Rect, player *components.Player, ranked, oneLine bool) {
	ink, points, width := f.Ink(false), s.points(player), card.W
	if player.Life.Out() {
		ink.Fill, ink.Text = ui.Fade(ink.Fill, 0.4), ink.Muted
	} else if !player.Control.Bot && beats(points, s.best) {
		ink.Text = ink.Accent
	}
	f.Panel(card, ink.Fill)
	if !player.Control.Bot && s.match.Setup.Humans() < len(s.match.World.Players) {
		f.Outline(card, 12, 1.5, ink.Muted)
	}
	card = card.Pad(min(cardGap, width/12), 4)
	counts := showBars(f, &card, player.Score.Gauges, oneLine)

	name, small := seatName(s.match.Setup, player.Slot), ui.Style{Size: ui.Small, Color: ink.Muted}
	if ranked {
		name = strconv.Itoa(s.match.Rank(player)) + ". " + name
	}
	figure, score := ui.Style{Size: ui.Large, Bold: true, Align: ui.End, Color: ink.Text}, strconv.Itoa(points)
	switch {
	case oneLine:
		s.app.showBadge(f, card.CutLeft(26), *player.Color)
		card.CutLeft(6)
		f.Text(card.CutRight(min(figure.Width(score), 40)), score, figure)
		if counts != "" {
			f.Text(card.CutBottom(card.H/2), counts, small)
		}
		f.Text(card, name, ui.Style{Size: ui.Small, Color: ink.Text})
	case width >= namedCard:
		f.Text(card.CutTop(18), name, small)
		s.app.showBadge(f, card.CutLeft(20), *player.Color)
		card.CutLeft(4)
		f.Text(card.CutLeft(small.Width(counts)), counts, small)
		f.Text(card, score, figure)
	default:
		if small.Align = ui.End; counts != "" {
			f.Text(card.CutBottom(16), counts, small)
		}
		s.app.showBadge(f, card.CutLeft(18), *player.Color)
		f.Text(card, score, figure)
	}
}

// showBars cuts a player's bars from the bottom of a card, and words the other gauges.
func showBars(f *ui.Frame, card *ui.Rect, gauges components.Gauges, labelled bool) string {
	var counts []string
	for _, gauge := range gauges {
		switch {
		case gauge.Style == components.Bar:
			showBar(f, card.CutBottom(6).Pad(2, 1), gauge)
		case labelled:
			counts = append(counts, lang.Of(gauge.Label)+" "+reading(gauge))
		default:
			counts = append(counts, "×"+reading(gauge))
		}
	}
	return strings.Join(counts, " · ")
}
