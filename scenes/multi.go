package scenes

import (
	"slices"
	"strconv"
	"strings"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/ui"
)

// multi is the scene of a round with several snakes, whoever steers them.
type multi struct{ *play }

func (m multi) Update(f *ui.Frame) { m.update(f, m) }

// showSummary lists the standings: as many as fit, and every person.
func (m multi) showSummary(f *ui.Frame, area ui.Rect) {
	const rowHeight = 28
	w := m.world()
	listed := foremost(w, int(area.H/rowHeight))
	area = area.Centered(area.W, float64(len(listed))*rowHeight)
	for _, player := range listed {
		row := area.CutTop(rowHeight)
		f.Text(row.CutLeft(30), strconv.Itoa(rank(w, player)), ui.Style{Size: ui.Small, Color: f.Colors.Muted})
		showPlayerBadge(f, m.app, row.CutLeft(rowHeight).Inset(3), *player.Color)
		f.Text(row.CutRight(60), strconv.Itoa(player.Score.Points), ui.Style{Bold: true, Align: ui.End})
		f.Text(row.Pad(6, 0), seatName(m.setup(), player.Slot), ui.Style{Bold: player.Score.Winner})
	}
}

// byStanding puts the winner first, and then the most points.
func byStanding(a, b *components.Player) int {
	switch {
	case a.Score.Winner == b.Score.Winner:
		return b.Score.Points - a.Score.Points
	case a.Score.Winner:
		return -1
	}
	return 1
}

func rank(w *components.World, player *components.Player) int {
	place := 1
	for _, other := range w.Players {
		if byStanding(other, player) < 0 {
			place++
		}
	}
	return place
}

// foremost is so many players by standing. Bots give up their places to people.
func foremost(w *components.World, count int) []*components.Player {
	players := slices.SortedStableFunc(slices.Values(w.Players), byStanding)
	for i := len(players) - 1; i >= 0 && len(players) > count; i-- {
		if players[i].Control.Bot {
			players = slices.Delete(players, i, i+1)
		}
	}
	return players
}

// showScoreboard is the status bar for several snakes: a card each, either side of the clock.
func (s status) showScoreboard(f *ui.Frame, area ui.Rect) {
	const middleWidth, mostCards, crowdCards = 170, 8, 4
	w := s.match.World
	players := w.Players
	if len(players) > mostCards {
		players = foremost(w, crowdCards)
	}
	s.showClock(f, area.Centered(middleWidth, area.H))

	left := (len(players) + 1) / 2
	width := min(230, (area.W-middleWidth)/2/float64(left)-cardGap)
	for i, player := range players {
		card := ui.Rect{X: area.X + float64(i)*(width+cardGap), Y: area.Y, W: width, H: area.H}
		if i >= left {
			card.X = area.X + area.W - float64(len(players)-i)*(width+cardGap) + cardGap
		}
		s.showCard(f, card, player, len(players) < len(w.Players))
	}
}

func (s status) showClock(f *ui.Frame, area ui.Rect) {
	var notes []string
	for _, gauge := range s.gauges() {
		notes = append(notes, lang.Of(gauge.Label)+" "+reading(gauge))
	}
	if len(notes) == 0 && s.best > 0 {
		notes = append(notes, lang.T("Best %d", s.best))
	}
	for _, note := range slices.Backward(notes[:min(len(notes), 2)]) {
		f.Text(area.CutBottom(17), note, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	}
	f.Text(area, reading(s.time()), ui.Style{Size: min(ui.Title, area.H), Bold: true, Align: ui.Center})
}

// showCard shows a player's badge and points and, as far as there is room, its name and gauges.
func (s status) showCard(f *ui.Frame, card ui.Rect, player *components.Player, ranked bool) {
	const roomForName = 130
	ink := f.Ink(false)
	points, named := s.points(player), card.W >= roomForName
	if player.Life.Out() {
		ink.Fill, ink.Text = ui.Fade(ink.Fill, 0.4), ink.Muted
	} else if !player.Control.Bot && s.best > 0 && points > s.best {
		ink.Text = ink.Accent
	}
	f.Panel(card, ink.Fill)
	card = card.Pad(7, 4)
	s.showPlayerGauges(f, &card, player, named)

	if named {
		name := seatName(s.match.Setup, player.Slot)
		if ranked {
			name = strconv.Itoa(rank(s.match.World, player)) + ". " + name
		}
		label := ui.Style{Size: ui.Small, Color: ink.Text}
		showPlayerBadge(f, s.app, card.CutLeft(26), *player.Color)
		card.CutLeft(6)
		if figure := (ui.Style{Size: ui.Large, Bold: true}); label.Width(name)+figure.Width("000") <= card.W {
			f.Text(card.CutLeft(label.Width(name)), name, label)
		} else if card.H > 40 {
			f.Text(card.CutTop(19), name, ui.Style{Size: ui.Small, Align: ui.End, Color: ink.Muted})
		}
	} else {
		showPlayerBadge(f, s.app, card.CutLeft(20), *player.Color)
	}
	f.Text(card, strconv.Itoa(points), ui.Style{Size: ui.Large, Bold: true, Align: ui.End, Color: ink.Text})
}

// showPlayerGauges cuts them from the bottom of a card: bars as bars, the rest as one line.
func (status) showPlayerGauges(f *ui.Frame, card *ui.Rect, player *components.Player, labelled bool) {
	var readings []string
	for _, gauge := range player.Score.Gauges {
		switch {
		case gauge.Style == components.Bar:
			showBar(f, card.CutBottom(6).Pad(2, 1), gauge)
		case labelled:
			readings = append(readings, lang.Of(gauge.Label)+" "+reading(gauge))
		default:
			readings = append(readings, "×"+reading(gauge))
		}
	}
	if len(readings) > 0 {
		f.Text(card.CutBottom(16), strings.Join(readings, " · "), ui.Style{Size: ui.Small, Align: ui.End, Color: f.Colors.Muted})
	}
}
