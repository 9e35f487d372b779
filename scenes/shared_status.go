package scenes

import (
	"fmt"
	"strconv"
	"time"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/ui"
)

// status is a match as its status bar shows it, in a round or in a replay.
type status struct {
	app      *App
	match    *match.Match
	progress float64 // across the beat
	best     int     // the score to beat, if any
}

const cardGap = 8

// show fills the bar in the way that suits the number of snakes. The cards line
// up with what lies under them, and take more of the bar only if they must.
func (s status) show(f *ui.Frame, bar, under ui.Rect) {
	under.Y, under.H = bar.Y, bar.H
	span := func(needed float64) ui.Rect {
		area := under.Centered(min(max(under.W, needed), bar.W), bar.H)
		area.X = max(bar.X, min(area.X, bar.X+bar.W-area.W))
		return area
	}
	if len(s.match.World.Players) == 1 {
		s.showFigures(f, span)
	} else {
		s.showScoreboard(f, span)
	}
}

// points holds back a meal's points until the picture of the head is on it.
func (s status) points(player *components.Player) int {
	points := player.Score.Points
	for meal := range s.match.World.Happened(components.Ate) {
		if meal.Snake.Player == player && s.progress < arrival {
			points -= meal.Value
		}
	}
	return max(points, 0)
}

// time is the time left if a rule counts it down, and else the time played.
func (s status) time() components.Gauge {
	for _, gauge := range s.match.World.Round.Gauges {
		if gauge.Style == components.Seconds {
			return gauge
		}
	}
	return components.Gauge{Label: lang.Mark("Time"), Style: components.Seconds, Value: int(s.match.World.Round.Elapsed / time.Second)}
}

// gauges are the way to the target, if there is one, and the round's own, but for the one that time gives.
func (s status) gauges() (gauges []components.Gauge) {
	if target := s.match.World.Round.Target; target > 0 {
		most := 0
		for _, player := range s.match.World.Players {
			most = max(most, s.points(player))
		}
		gauges = append(gauges, components.Gauge{Label: lang.Mark("Target"), Style: components.Bar, Value: min(most, target), Max: target})
	}
	clock := s.time()
	for _, gauge := range s.match.World.Round.Gauges {
		if gauge != clock {
			gauges = append(gauges, gauge)
		}
	}
	return gauges
}

func reading(gauge components.Gauge) string {
	switch gauge.Style {
	case components.Seconds:
		return lang.Clock(time.Duration(gauge.Value) * time.Second)
	case components.Bar:
		return fmt.Sprintf("%d/%d", gauge.Value, gauge.Max)
	}
	return strconv.Itoa(gauge.Value)
}

// showBar draws how full a gauge is.
func showBar(f *ui.Frame, track ui.Rect, gauge components.Gauge) {
	f.Round(track, track.H, f.Colors.Background)
	track.W *= max(0, min(1, float64(gauge.Value)/float64(max(gauge.Max, 1))))
	f.Round(track, track.H, f.Colors.Accent)
}
