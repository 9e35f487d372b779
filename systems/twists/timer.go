package twists

import (
	"time"

	"snake/components"
	"snake/systems"
)

// Timer ends the round after so many seconds of play. The leader of those still
// in it wins, but a player or side with no rival that has a target to reach loses.
var Timer = register(Twist{
	ID:     "timer",
	Name:   "Timer",
	About:  "The round ends when the time is up.",
	Params: Params{{Name: "seconds", Value: 90, Min: 1, Max: 3600}},
	Systems: func(params Params) []systems.System {
		return []systems.System{
			{Phase: systems.Setup, Run: func(w *components.World) { w.Round.TimeLimit = params.Seconds("seconds") }},
			{Phase: systems.Judge, Run: countDown},
		}
	},
})

func countDown(w *components.World) {
	left := w.Round.TimeLeft()
	seconds := int((left + time.Second - 1) / time.Second)
	w.Round.Gauges.Set(components.Gauge{Label: "Time", Style: components.Seconds, Value: seconds})
	switch {
	case left > 0 || w.Round.Over():
	case w.Round.Target > 0 && !systems.Contested(w):
		systems.Lose(w, components.TimeUp)
	default:
		systems.Win(w, systems.Leader(systems.StillIn(w)), components.TimeUp)
	}
}
