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

func showFigures(f *ui.Frame, bar Bar, s Status, player *components.Player) {
	const minWidth, berryWidth = 80, 34
	points := s.Points(player)
	figures := slices.Concat([]components.Gauge{Clock(s.Match.World)}, s.gauges(), playerGauges(s.Match.World, player))
	if len(figures) < 4 {
		figures = append(figures, components.Gauge{Label: lang.Mark("Length"), Value: player.Length()})
	}
	beaten := IsNewBest(points, s.Best)
	if beaten {
		figures = append(figures, components.Gauge{Label: lang.Mark("New best!"), Value: points})
	} else if s.Best > 0 {
		figures = append(figures, components.Gauge{Label: lang.Mark("Best"), Value: s.Best})
	}
	cards := float64(len(figures) + 1)
	area := bar.span(berryWidth + cards*(minWidth+Gap) - Gap)

	score := area.CutLeft(berryWidth + (area.W-berryWidth+Gap)/cards - Gap)
	area.CutLeft(Gap)
	f.Panel(score, f.Colors.Panel)
	style, text := ui.Style{Size: ui.Title, Bold: true, Align: ui.End}, strconv.Itoa(points)
	score = score.Centered(min(berryWidth+Gap+style.Width(text), score.W-2*Gap), berryWidth)
	icons.Sprite(f, s.Theme, score.CutLeft(berryWidth), components.SpriteRaspberry)
	f.Text(score, text, style)

	for i, figure := range figures {
		ShowGauge(f, area.Column(i, len(figures), Gap), figure, f.Ink(beaten && i == len(figures)-1))
	}
}
