package hud

import (
	"snake/components"
	"snake/internal/medals"
	"snake/scenes/icons"
	"snake/scenes/ui"
)

// MedalCard is the medal that a lone person is playing for.
type MedalCard struct {
	Medal         medals.Medal
	Points, Takes int
	Won           bool // in this round
}

const medalWidth = 126

// ShowMedal shows the card at the right end of a bar, and leaves the bar the rest.
func ShowMedal(f *ui.Frame, bar *Bar, s Status, c MedalCard) {
	const scoreboardWidth = 900
	if bar.Stacked() {
		bar.medal = &c
		return
	}
	area := bar.span(scoreboardWidth)
	if players := s.Match.World.Players; len(players) == 1 {
		area = bar.span(leastWidth(figuresOf(s, players[0])) + Gap + medalWidth)
	}
	c.show(f, s, area.CutRight(medalWidth))
	area.CutRight(Gap)
	bar.Area, bar.Above = area, area
}

func (c MedalCard) show(f *ui.Frame, s Status, card ui.Rect) {
	ink := f.Ink(c.Won)
	if f.Panel(card, ink.Fill); card.W > 0.85*medalWidth {
		card.CutLeft(8)
		icons.MedalOn(f, s.Theme, card.CutLeft(32), c.Medal)
	}
	gauge := components.Gauge{Label: c.Medal.Name(), Style: components.Bar, Value: min(c.Points, c.Takes), Max: c.Takes}
	ShowGauge(f, card, gauge, ink)
}
