package twists_test

import (
	"slices"
	"testing"
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestSpeedupAsInGourmet(t *testing.T) {
	const ms = time.Millisecond
	twoASecond := systems.System{Phase: systems.Setup, Run: func(w *components.World) { w.Beat.Interval = 500 * ms }}
	g := systemstest.New(t, `> A`,
		slices.Concat([]systems.System{twoASecond}, twists.Flavours.Systems(nil), twists.Speedup.Systems(twists.Speedup.Params))...)
	for _, c := range []struct {
		points, level int
		interval      time.Duration
	}{{0, 1, 500 * ms}, {90, 1, 500 * ms}, {100, 2, 470 * ms}, {1490, 15, 80 * ms}, {1500, 16, 50 * ms}, {1700, 16, 50 * ms}} {
		g.Players[0].Score.Points = c.points
		g.Wait(1)
		if level := g.Round.Gauges[0].Value; g.Beat.Interval != c.interval || level != c.level {
			t.Errorf("%d points: level %d at %v, want %d at %v", c.points, level, g.Beat.Interval, c.level, c.interval)
		}
	}
}
