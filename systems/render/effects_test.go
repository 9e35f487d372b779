package render

import (
	"image/color"
	"testing"
	"time"

	"snake/components"
	"snake/internal/theme"
	"snake/systems"
	"snake/systems/systemstest"
)

func afterABite(t *testing.T, reducedMotion bool) (*View, *components.World) {
	g, view := systemstest.New(t, ".......\n.......\n.......\n>>A*...\n.......\n.......", systems.Core()...), NewView(theme.Default(), reducedMotion)
	if view.Observe(g.World); view.Busy() {
		t.Error("busy before anything has happened")
	}
	g.Step()
	view.Observe(g.World)
	return view, g.World
}

func TestEffectsWaitForThePictureAndEnd(t *testing.T) {
	view, w := afterABite(t, false)
	for _, c := range []struct {
		progress float64
		at       time.Duration
		busy     bool
	}{{0.2, 0, true}, {0.3, time.Minute, true}, {1, time.Minute, true}, {1, time.Minute + time.Second, false}} {
		view.effects.advance(Frame{World: w, Progress: c.progress, Time: c.at})
		if view.Busy() != c.busy {
			t.Errorf("at %+v busy is %v", c, view.Busy())
		}
	}
	view, _ = afterABite(t, false)
	if view.Reset(); view.Busy() {
		t.Error("busy after a reset")
	}
}

func TestReducedMotionShowsOnlyStillPoints(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		view, w := afterABite(t, reduced)
		first := shoot(t, view, Frame{World: w, Progress: 1})
		later := shoot(t, view, Frame{World: w, Progress: 1, Time: 300 * time.Millisecond})
		if changed(first, still(t, view.theme, w), first.Board) < 0.05 {
			t.Errorf("reduced motion %v: no points show", reduced)
		}
		if moved := changed(first, later, first.Board) > 0; moved == reduced {
			t.Errorf("reduced motion %v: things move: %v", reduced, moved)
		}
	}
}

func TestEffectsAreBounded(t *testing.T) {
	view, w := afterABite(t, false)
	for range 10 * maxEffects {
		view.Observe(w)
	}
	if len(view.effects) != maxEffects {
		t.Errorf("%d effects", len(view.effects))
	}
}

// flashes counts the times that a light goes down by a tenth and comes back, or the reverse.
func flashes(light []float64) int {
	turns, rising, extreme := 0, false, light[0]
	for _, now := range light {
		switch change := now - extreme; {
		case turns > 0 && change > 0 == rising:
			extreme = now
		case change > 0.1 || change < -0.1:
			turns, rising, extreme = turns+1, change > 0, now
		}
	}
	return turns / 2
}

// The light is measured over a board so small that the crash fills much of it.
func TestDyingAgainAndAgainDoesNotFlash(t *testing.T) {
	const seconds, rate = 3, 24
	for reduced, most := range map[bool]int{false: 3 * seconds, true: 0} {
		for _, th := range theme.All()[:2] {
			g, view := systemstest.New(t, ".....\n>>A#.\n.....\n.....", systems.Core(systems.EndlessLives)...), NewView(th, reduced)
			start := []components.Pose{g.Snakes[0].Head.Pose(), g.Snakes[0].Body.Segment(0).Pose()}
			var light []float64
			for frame := range seconds * rate {
				if frame%3 == 0 {
					if g.Step(); g.Round.Step%8 == 0 {
						g.SpawnSnake(g.Players[0], start, 0) // straight back into the wall
					}
					view.Observe(g.World)
				}
				p := photograph(t, view, 100, 80, Frame{World: g.World, Progress: float64(frame%3) / 3, Time: time.Duration(frame) * time.Second / rate})
				light = append(light, luminance(p))
			}
			if got := flashes(light); got > most || g.Players[0].Life.Deaths < seconds {
				t.Errorf("%s, reduced motion %v: %d flashes in %d deaths", th.ID, reduced, got, g.Players[0].Life.Deaths)
			}
		}
	}
	if got := flashes([]float64{0, 1, 0, 1, 0.95, 1, 0}); got != 2 {
		t.Errorf("the measure finds %d flashes in two", got)
	}
}

func luminance(p photo) float64 {
	var sum, count float64
	for i := 0; i < len(p.Pix); i += 4 * 7 {
		sum += (theme.Contrast(color.RGBA{p.Pix[i], p.Pix[i+1], p.Pix[i+2], 255}, color.RGBA{A: 255}) - 1) / 20
		count++
	}
	return sum / count
}

func TestOnlyAWelcomeWinIsCheered(t *testing.T) {
	for winner, cheered := range []bool{true, false} {
		g, view := systemstest.New(t, ">A..\n....\n>B..\n...."), NewView(theme.Default(), false)
		g.Players[1].Control.Bot = true
		g.Step()
		systems.Win(g.World, g.Players[winner], components.NoLivesLeft)
		if view.Observe(g.World); view.Busy() != cheered {
			t.Errorf("player %d wins: cheered is %v", winner, view.Busy())
		}
	}
}
