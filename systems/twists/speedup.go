package twists

import (
	"time"

	"snake/components"
	"snake/systems"
)

const (
	speedupPercent   = 6 // of the first interval, for each level
	shortestInterval = 50 * time.Millisecond
)

// Speedup shortens the beat each time the best score gains so many raspberries' worth of points.
var Speedup = register(Twist{
	ID:          "speedup",
	Name:        "Speed-up",
	About:       "The more points, the faster the game.",
	Params:      Params{{Name: "raspberries", Value: 5, Min: 1, Max: 100}},
	VariesSpeed: true,
	Systems: func(params Params) []systems.System {
		s := &speedup{raspberries: params.Value("raspberries")}
		return []systems.System{{Phase: systems.Setup, Run: s.begin}, {Phase: systems.Judge, Run: s.pace}}
	},
})

type speedup struct {
	raspberries int
	first       time.Duration
}

func (s *speedup) begin(w *components.World) { s.first = w.Beat.Interval }

func (s *speedup) pace(w *components.World) {
	best := 0
	for _, player := range w.Players {
		best = max(best, player.Score.Points)
	}
	floor, cut := min(s.first, shortestInterval), s.first*speedupPercent/100
	top := int((s.first - floor + cut - 1) / cut)
	level := min(top, best/(s.raspberries*w.Supply.Worth))
	w.Beat.Interval = max(floor, s.first-time.Duration(level)*cut)
	w.Round.Gauges.Set(components.Gauge{Label: "Speed", Value: level + 1})
}
