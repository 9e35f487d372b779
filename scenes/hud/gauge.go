package hud

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/ui"
)

// ShowGauge shows a gauge on a card of its own: its label over its value.
func ShowGauge(f *ui.Frame, card ui.Rect, gauge components.Gauge, ink ui.Ink) {
	f.Panel(card, ink.Fill)
	tall := card.H > 1.3*barHeight
	card = card.Centered(card.W, min(card.H, 1.4*barHeight)).Pad(min(6, card.W/14), max(2, min(4, card.H-lowCard)))
	f.Text(card.CutTop(19), lang.Of(gauge.Label), ui.Style{Size: ui.Small, Align: ui.Center, Color: ink.Muted})
	value := ui.Style{Size: ui.Large, Bold: true, Align: ui.Center, Color: ink.Text}
	if gauge.Style == components.Bar {
		showMeter(f, card.CutBottom(5).Pad(6, 0), gauge)
		value.Size = ui.Body
	} else if tall {
		value.Size = ui.Title
	}
	f.Text(card, valueText(gauge), value)
}

// ShowPlayerGauges cuts a line of cards from the top of an area, for a player's gauges and the length that it has to spend.
func ShowPlayerGauges(f *ui.Frame, area *ui.Rect, w *components.World, player *components.Player) {
	gauges := withLength(playerGauges(w, player), player)
	area.CutTop(Gap)
	line := area.CutTop(lowCard)
	line = line.Centered(min(line.W, float64(len(gauges))*2*leastCard), line.H)
	for i, gauge := range gauges {
		ShowGauge(f, line.Column(i, len(gauges), stackGap), gauge, f.Ink(false))
	}
}

// withLength adds a player's length to a few gauges that lack it.
func withLength(gauges []components.Gauge, player *components.Player) []components.Gauge {
	if length := (components.Gauge{Label: lang.Mark("Length"), Value: player.Length()}); len(gauges) < 4 && !slices.Contains(gauges, length) {
		return append(gauges, length)
	}
	return gauges
}

func valueText(gauge components.Gauge) string {
	switch gauge.Style {
	case components.Seconds:
		return lang.Clock(time.Duration(gauge.Value) * time.Second)
	case components.Bar:
		return fmt.Sprintf("%d/%d", gauge.Value, gauge.Max)
	}
	return strconv.Itoa(gauge.Value)
}

// showMeter draws how full a gauge is.
func showMeter(f *ui.Frame, track ui.Rect, gauge components.Gauge) {
	f.Round(track, track.H, f.Colors.Background)
	track.W *= max(0, min(1, float64(gauge.Value)/float64(max(gauge.Max, 1))))
	f.Round(track, track.H, f.Colors.Accent)
}

// ShowTotal shows a round's main figure in large, over a caption.
func ShowTotal(f *ui.Frame, area ui.Rect, total int, caption string) {
	area = area.Centered(area.W, min(area.H, 104))
	f.Text(area.CutBottom(26), caption, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	f.Text(area, strconv.Itoa(total), ui.Style{Size: min(72, area.H), Bold: true, Align: ui.Center})
}
