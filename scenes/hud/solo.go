package hud

import (
	"slices"
	"strconv"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/icons"
	"snake/scenes/ui"
)

const leastCard = 80

// figuresOf are the cards after the score. The last is the best score, if there is one.
func figuresOf(s Status, player *components.Player) []components.Gauge {
	figures := slices.Concat([]components.Gauge{Clock(s.Match.World)}, s.gauges(), playerGauges(s.Match.World, player))
	figures = withLength(figures, player)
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

// showFigures is the status bar for one player: its score, then a card for each figure.
func showFigures(f *ui.Frame, bar Bar, s Status, player *components.Player) {
	points, figures := s.Points(player), figuresOf(s, player)
	if bar.Stacked() && len(s.Match.World.Players) > 1 { // there may be no room for the ranking
		figures = slices.Insert(figures, 0, components.Gauge{Label: lang.Mark("Rank"), Value: placeOf(s, player)})
	}
	score, cards := placeFigures(bar, figures)
	if s.Match.World.ByLength() {
		ShowGauge(f, score, components.Gauge{Label: lang.Mark("Greatest length"), Value: points}, f.Ink(false))
	} else {
		showScore(f, score, s, points)
	}
	for i, figure := range figures {
		ShowGauge(f, cards[i], figure, f.Ink(IsNewBest(points, s.Best) && i == len(figures)-1))
	}
	if bar.medal != nil {
		bar.medal.show(f, s, cards[len(figures)])
	}
}

// placeFigures gives the room for the score, and for each figure and then the bar's medal.
func placeFigures(bar Bar, figures []components.Gauge) (score ui.Rect, cards []ui.Rect) {
	const besideWidth, columnScore = 112, 76
	area, count := bar.Area, len(figures)
	if bar.medal != nil {
		count++
	}
	switch {
	case !bar.Stacked():
		area = bar.span(leastWidth(figures))
		score = area.CutLeft(berryWidth + (area.W-berryWidth+Gap)/float64(count+1) - Gap)
		area.CutLeft(Gap)
		for i := range count {
			cards = append(cards, area.Column(i, count, Gap))
		}
		return score, cards
	case area.H < tallBar || area.W > area.H && area.W < float64(count)*(leastCard-Gap):
		score = area.CutLeft(besideWidth)
		area.CutLeft(stackGap)
		return score, grid(area, count, area.H)
	case area.W > area.H:
		score = area.CutTop(area.H - barHeight - stackGap)
	default:
		score = area.CutTop(columnScore)
	}
	area.CutTop(stackGap)
	return score, grid(area, count, barHeight)
}

const berryWidth = 34

// showScore grows with its card.
func showScore(f *ui.Frame, card ui.Rect, s Status, points int) {
	f.Panel(card, f.Colors.Panel)
	text := strconv.Itoa(points)
	scale := max(1, min(card.H/barHeight, card.W/(3*berryWidth)))
	style, berry := ui.Style{Size: ui.Title * scale, Bold: true, Align: ui.End}, berryWidth*scale
	if berry+style.Width(text) > card.W-2*Gap {
		style.Size, berry = ui.Title, berryWidth
	}
	card = card.Centered(min(berry+Gap+style.Width(text), card.W-2*Gap), berry)
	icons.Sprite(f, s.Theme, card.CutLeft(berry), components.SpriteRaspberry)
	f.Text(card, text, style)
}
