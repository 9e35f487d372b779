package hud

import (
	"slices"
	"strconv"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/icons"
	"snake/scenes/ui"
)

// ShowSolo is a lone snake's status bar: its score, then a card for each figure.
func ShowSolo(f *ui.Frame, bar Bar, s Status) { showFigures(f, bar, s, s.Match.World.Players[0]) }

const leastCard = 80

// figuresOf are the cards after the score. The last is the best score, if there is one.
func figuresOf(s Status, player *components.Player) []components.Gauge {
	figures := slices.Concat([]components.Gauge{Clock(s.Match.World)}, s.gauges(), playerGauges(s.Match.World, player))
	if length := (components.Gauge{Label: lang.Mark("Length"), Value: player.Length()}); len(figures) < 4 && !slices.Contains(figures, length) {
		figures = append(figures, length)
	}
	if points := s.Points(player); IsNewBest(points, s.Best) {
		figures = append(figures, components.Gauge{Label: lang.Mark("New best!"), Value: points})
	} else if s.Best > 0 {
		figures = append(figures, components.Gauge{Label: lang.Mark("Best"), Value: s.Best})
	}
	return figures
}

// leastWidth is that of the score and the figures.
func leastWidth(figures []components.Gauge) float64 {
	return berryWidth + float64(len(figures)+1)*(leastCard+Gap) - Gap
}

func showFigures(f *ui.Frame, bar Bar, s Status, player *components.Player) {
	points, figures := s.Points(player), figuresOf(s, player)
	beaten, cards := IsNewBest(points, s.Best), float64(len(figures)+1)
	area := bar.span(leastWidth(figures))

	score := area.CutLeft(berryWidth + (area.W-berryWidth+Gap)/cards - Gap)
	area.CutLeft(Gap)
	if s.Match.World.ByLength() {
		ShowGauge(f, score, components.Gauge{Label: lang.Mark("Greatest length"), Value: points}, f.Ink(false))
	} else {
		showScore(f, score, s, points)
	}
	for i, figure := range figures {
		ShowGauge(f, area.Column(i, len(figures), Gap), figure, f.Ink(beaten && i == len(figures)-1))
	}
}

const berryWidth = 34

func showScore(f *ui.Frame, card ui.Rect, s Status, points int) {
	f.Panel(card, f.Colors.Panel)
	style, text := ui.Style{Size: ui.Title, Bold: true, Align: ui.End}, strconv.Itoa(points)
	card = card.Centered(min(berryWidth+Gap+style.Width(text), card.W-2*Gap), berryWidth)
	icons.Sprite(f, s.Theme, card.CutLeft(berryWidth), components.SpriteRaspberry)
	f.Text(card, text, style)
}
