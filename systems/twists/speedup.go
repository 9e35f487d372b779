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
		s := speedup{raspberries: params.Value("raspberries")}
		return []systems.System{{Phase: systems.Setup, Run: noteFirstBeat}, {Phase: systems.Judge, Run: s.pace}}
	},
})

type speedup struct{ raspberries int }

// firstBeatType is the singleton that keeps the beat with which the round began.
var firstBeatType = components.NewType[components.Beat]()

func noteFirstBeat(w *components.World) { *components.Singleton(w, firstBeatType) = *w.Beat }

func (s speedup) pace(w *components.World) {
	first := components.Singleton(w, firstBeatType).Interval
	floor, cut := min(first, shortestInterval), first*speedupPercent/100
	top := int((first - floor + cut - 1) / cut)
	best := 0 // of one player, so that large teams do not start at top speed
	for _, player := range w.Players {
		best = max(best, player.Score.Points)
	}
	level := min(top, best/(s.raspberries*w.Supply.Worth))
	w.Beat.Interval = max(floor, first-time.Duration(level)*cut)
	w.Round.Gauges.Set(components.Gauge{Label: "Speed", Value: level + 1})
}
