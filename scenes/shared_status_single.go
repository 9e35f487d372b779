package scenes

import (
	"slices"
	"strconv"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/ui"
)

// showFigures is a lone snake's status bar: its score, then a card for each figure.
func (s status) showFigures(f *ui.Frame, span func(needed float64) ui.Rect) {
	const leastWidth, berryWidth = 80, 34
	player := s.match.World.Players[0]
	points := s.points(player)
	figures := slices.Concat([]components.Gauge{s.time()}, s.gauges(), player.Score.Gauges)
	if len(figures) < 4 {
		figures = append(figures, components.Gauge{Label: lang.Mark("Length"), Value: player.Length()})
	}
	beaten := beats(points, s.best)
	if beaten {
		figures = append(figures, components.Gauge{Label: lang.Mark("New best!"), Value: points})
	} else if s.best > 0 {
		figures = append(figures, components.Gauge{Label: lang.Mark("Best"), Value: s.best})
	}
	cards := float64(len(figures) + 1)
	area := span(berryWidth + cards*(leastWidth+cardGap) - cardGap)

	score := area.CutLeft(berryWidth + (area.W-berryWidth+cardGap)/cards - cardGap)
	area.CutLeft(cardGap)
	f.Panel(score, f.Colors.Panel)
	style, text := ui.Style{Size: ui.Title, Bold: true, Align: ui.End}, strconv.Itoa(points)
	score = score.Centered(min(berryWidth+cardGap+style.Width(text), score.W-2*cardGap), berryWidth)
	s.app.showSprite(f, score.CutLeft(berryWidth), components.SpriteRaspberry)
	f.Text(score, text, style)

	for i, figure := range figures {
		showFigure(f, area.Column(i, len(figures), cardGap), figure, f.Ink(beaten && i == len(figures)-1))
	}
}

func showFigure(f *ui.Frame, card ui.Rect, gauge components.Gauge, ink ui.Ink) {
	f.Panel(card, ink.Fill)
	card = card.Pad(6, 4)
	f.Text(card.CutTop(19), lang.Of(gauge.Label), ui.Style{Size: ui.Small, Align: ui.Center, Color: ink.Muted})
	value := ui.Style{Size: ui.Large, Bold: true, Align: ui.Center, Color: ink.Text}
	if gauge.Style == components.Bar {
		showBar(f, card.CutBottom(5).Pad(6, 0), gauge)
		value.Size = ui.Body
	}
	f.Text(card, reading(gauge), value)
}
