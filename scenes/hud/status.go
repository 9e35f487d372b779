// Package hud is the status bar over a board, in a round, a replay or a GIF.
// [Show] has one bar for a lone snake, and another for several.
// Both show whatever gauges the round's systems set or a [Line] gives, and know no mode or twist.
package hud

import (
	"slices"
	"time"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/theme"
	"snake/scenes/ui"
	"snake/systems/render"
)

// Arrival is how far into a beat the picture of a head reaches its cell.
const Arrival = 0.5

// Status is a match as its status bar shows it.
type Status struct {
	Theme    *theme.Theme
	Match    *match.Match
	Progress float64 // across the beat, from 0 to 1
	Best     int     // the score to beat, or 0
}

// Show shows the bar that suits the number of snakes, unless it has been given no room.
func Show(f *ui.Frame, bar Bar, s Status) {
	switch {
	case bar.Area.H == 0:
	case len(s.Match.World.Players) == 1:
		showFigures(f, bar, s, s.Match.World.Players[0])
	default:
		showScoreboard(f, bar, s)
	}
}

// Points is a player's score as shown: a meal counts once the picture of the head is on it.
func (s Status) Points(player *components.Player) int {
	points := player.Score.Points
	for meal := range s.Match.World.Happened(components.Ate) {
		if meal.Snake.Player == player && s.Progress < render.Arrival(meal, Arrival) {
			points -= meal.Value
		}
	}
	return max(points, 0)
}

// SidePoints is the Points of a player and its allies together.
func (s Status) SidePoints(player *components.Player) (points int) {
	if player.Side == nil {
		return s.Points(player)
	}
	for _, ally := range s.Match.World.Players {
		if player.Allied(ally) {
			points += s.Points(ally)
		}
	}
	return points
}

// gauges are the progress towards the target, if there is one, and then the round's own, without the clock.
func (s Status) gauges() (gauges []components.Gauge) {
	w := s.Match.World
	if target := w.Round.Target; target > 0 {
		most := 0
		for _, player := range w.Players {
			most = max(most, s.SidePoints(player))
		}
		gauges = append(gauges, components.Gauge{Label: lang.Mark("Target"), Style: components.Bar, Value: min(most, target), Max: target})
	}
	clock := Clock(w)
	for _, gauge := range w.Round.Gauges {
		if gauge != clock {
			gauges = append(gauges, gauge)
		}
	}
	return appendRoundLines(gauges, w)
}

// Clock is the time left if a rule counts it down, and else the time played.
func Clock(w *components.World) components.Gauge {
	for _, gauge := range w.Round.Gauges {
		if gauge.Style == components.Seconds {
			return gauge
		}
	}
	return components.Gauge{Label: lang.Mark("Time"), Style: components.Seconds, Value: int(w.Round.Elapsed / time.Second)}
}

// IsNewBest reports whether points pass an earlier best. A first score passes none.
func IsNewBest(points, best int) bool { return best > 0 && points > best }

// TopPlayers is the first count players by standing. Bots give up their places to people.
func TopPlayers(m *match.Match, count int) []*components.Player {
	players := m.Standings()
	for i := len(players) - 1; i >= 0 && len(players) > count; i-- {
		if !players[i].AtDesk() {
			players = slices.Delete(players, i, i+1)
		}
	}
	return players
}
