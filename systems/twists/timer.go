package twists

import (
	"slices"
	"time"

	"snake/components"
	"snake/systems"
)

const timeUp components.Reason = "Time is up"

// Timer ends the round after so many seconds of play. The leader of those still
// in it wins, but a lone player who has a target to reach loses.
var Timer = register(Twist{
	ID:     "timer",
	Name:   "Timer",
	About:  "The round ends when the time is up.",
	Params: Params{{Name: "seconds", Value: 90, Min: 1, Max: 3600}},
	Systems: func(params Params) []systems.System {
		t := timer{limit: params.Seconds("seconds")}
		return []systems.System{{Phase: systems.Judge, Run: t.countDown}}
	},
})

type timer struct{ limit time.Duration }

func (t timer) countDown(w *components.World) {
	// Intervals are rounded down, so their sum falls a little short of whole seconds.
	left := max(0, t.limit-w.Round.Elapsed).Truncate(time.Millisecond)
	seconds := int((left + time.Second - 1) / time.Second)
	w.Round.Gauges.Set(components.Gauge{Label: "Time", Style: components.Seconds, Value: seconds})
	switch {
	case left > 0 || w.Round.Over():
	case len(w.Players) == 1 && w.Round.Target > 0:
		systems.Lose(w, timeUp)
	default:
		out := func(player *components.Player) bool { return player.Life.Out() }
		systems.Win(w, components.Leader(slices.DeleteFunc(slices.Clone(w.Players), out)), timeUp)
	}
}
