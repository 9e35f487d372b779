package hud

import (
	"slices"
	"strings"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/ui"
)

const (
	lineHeight = 16 // of small text on a card
	leastTrack = 22 // of a bar beside its label, with the space between them
	gaugeGap   = 6
)

// showGauges cuts a player's gauges from the bottom of a card, with their labels, on at most
// so many lines. If they need more, the bars go without a label, and then the figures too.
func showGauges(f *ui.Frame, card *ui.Rect, gauges components.Gauges, mostLines int, ink ui.Ink) {
	small := ui.Style{Size: ui.Small, Color: ink.Muted}
	lines := wrapGauges(gauges, card.W)
	if lines == nil || len(lines) > mostLines {
		var figures components.Gauges
		for _, gauge := range gauges {
			if gauge.Style == components.Bar {
				showMeter(f, card.CutBottom(4).Pad(2, 0.5), gauge)
			} else {
				figures = append(figures, gauge)
			}
		}
		if lines = wrapGauges(figures, card.W); len(lines) != 1 && len(figures) > 0 {
			var values []string
			for _, gauge := range figures {
				values = append(values, valueText(gauge))
			}
			f.Text(card.CutBottom(lineHeight), strings.Join(values, " · "), small)
			return
		}
	}
	for _, line := range slices.Backward(lines) {
		area := card.CutBottom(lineHeight)
		share := (area.W - lineWidth(line)) / float64(len(line)) // of the spare room
		for _, gauge := range line {
			f.Text(area.CutLeft(small.Width(caption(gauge))), caption(gauge), small)
			if gauge.Style == components.Bar {
				track := area.CutLeft(leastTrack + share)
				track.CutLeft(4)
				showMeter(f, track.Centered(track.W, 5), gauge)
			} else {
				area.CutLeft(share)
			}
			area.CutLeft(gaugeGap)
		}
	}
}

// wrapGauges breaks labelled gauges into lines. It is nil if one alone is too wide.
func wrapGauges(gauges components.Gauges, width float64) (lines []components.Gauges) {
	for len(gauges) > 0 {
		count := len(gauges)
		for ; lineWidth(gauges[:count]) > width; count-- {
			if count == 1 {
				return nil
			}
		}
		lines, gauges = append(lines, gauges[:count]), gauges[count:]
	}
	return lines
}

func lineWidth(gauges components.Gauges) float64 {
	width := -float64(gaugeGap)
	for _, gauge := range gauges {
		if width += gaugeGap + (ui.Style{Size: ui.Small}).Width(caption(gauge)); gauge.Style == components.Bar {
			width += leastTrack
		}
	}
	return width
}

// caption is a gauge's label, and its value unless a bar shows that.
func caption(gauge components.Gauge) string {
	if gauge.Style == components.Bar {
		return lang.Of(gauge.Label)
	}
	return lang.Of(gauge.Label) + " " + valueText(gauge)
}
