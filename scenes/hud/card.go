package hud

import (
	"slices"
	"strconv"

	"snake/components"
	"snake/scenes/icons"
	"snake/scenes/ui"
)

// The widths of a player's card: with a badge and points only, with its name above them, and at the most.
const (
	bareCard  = 62
	namedCard = 100
	wideCard  = 230

	besideName = 72 // what the padding, the badge and the points take on one line with it
)

// card is a player's part of the scoreboard.
type card struct {
	player    *components.Player
	name      string
	nameWidth float64
	gauges    components.Gauges
}

func (s Status) cardOf(player *components.Player, name string) card {
	return card{player, name, ui.Style{Size: ui.Small}.Width(name), playerGauges(s.Match.World, player)}
}

// level gives cards the room of the longest name, so that all are laid out alike.
func level(cards []card) {
	longest := 0.0
	for _, c := range cards {
		longest = max(longest, c.nameWidth)
	}
	for i := range cards {
		cards[i].nameWidth = longest
	}
}

// wants is the width at which the card shows all that it has.
func (c card) wants() float64 {
	if len(c.gauges) > 0 {
		return max(c.nameWidth+besideName, 160)
	}
	return max(116, c.nameWidth+2*Gap)
}

// show shows a player's badge, points and gauges and, if there is room, its name.
func (c card) show(f *ui.Frame, s Status, area ui.Rect) {
	player := c.player
	ink, points, width := f.Ink(false), s.Points(player), area.W
	if player.Life.Out() {
		ink.Fill, ink.Text = ui.Fade(ink.Fill, 0.4), ink.Muted
	} else if player.AtDesk() && IsNewBest(points, s.Best) {
		ink.Text = ink.Accent
	}
	f.Panel(area, ink.Fill)
	if player.AtDesk() && slices.ContainsFunc(s.Match.World.Players, func(p *components.Player) bool { return !p.AtDesk() }) {
		f.Outline(area, 12, 1.5, ink.Muted)
	}
	area = area.Pad(min(Gap, width/12), 3)

	tall := area.H > barHeight
	beside, lines := width >= c.nameWidth+besideName && !tall, 2
	if low := area.H < 3*lineHeight && len(c.gauges) > 0; !beside && !low && width >= max(namedCard, min(c.nameWidth+2*Gap, 116)) {
		showName(f, area.CutTop(lineHeight), c.name, ui.Style{Size: ui.Small, Color: ink.Muted})
		lines--
	}
	showGauges(f, &area, c.gauges, lines, ink)

	figure, score := ui.Style{Size: min(ui.Large, max(area.H, ui.Small)), Bold: true, Align: ui.End, Color: ink.Text}, strconv.Itoa(points)
	if tall && area.W >= leastCard {
		figure.Size = max(figure.Size, min(area.H*0.8, 40))
	}
	icons.Badge(f, s.Theme, area.CutLeft(min(area.H, 22, area.W/3)), *player.Color)
	if beside {
		area.CutLeft(4)
		f.Text(area.CutLeft(c.nameWidth), c.name, ui.Style{Size: ui.Small, Color: ink.Text})
	}
	area.CutLeft(2)
	f.Text(area, score, figure)
}

// showName shows a name beside its player's badge. A phone may have room only for its beginning.
func showName(f *ui.Frame, area ui.Rect, name string, style ui.Style) {
	if f.Touch() {
		name = style.Cut(name, area.W*1.1) // Text shrinks it by that much
	}
	f.Text(area, name, style)
}
