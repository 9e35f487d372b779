package presentation

import (
	"math"
	"time"

	"snake/components"
	"snake/internal/sound"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() {
	render.Add(render.System{Layer: render.Ground, Draw: drawComingTide}, render.System{Layer: render.Snakes, Draw: drawLifebuoys})
	sound.Add(sound.Sound{On: twists.TideRose, Volume: 0.12, Notes: []sound.Note{
		{Length: 450, Pitch: 300, GlideTo: 900, Wave: sound.Noise},
		{Length: 300, Pitch: 98, GlideTo: 131},
	}})
	sound.Add(sound.Sound{On: twists.TideFell, Volume: 0.18, Notes: []sound.Note{
		{Length: 900, Pitch: 1200, GlideTo: 250, Wave: sound.Noise},
		{Start: 300, Length: 400, Pitch: 784, Wave: sound.Bell},
	}})
}

// drawComingTide has water well up on each cell that floods next.
func drawComingTide(c *render.Canvas) {
	shore := components.Get(c.World, c.World.Singletons, twists.ShoreType)
	if shore == nil {
		return
	}
	swell := 0.5 + 0.5*math.Cos(2*math.Pi*c.Cycle(600*time.Millisecond))
	for y := shore.Marked.Top; y < shore.Marked.Bottom; y++ {
		for x := shore.Marked.Left; x < shore.Marked.Right; x++ {
			corner := render.Point{X: float64(x) + 0.25, Y: float64(y) + 0.25}
			c.Rect(corner, 0.5, 0.5, swampWater.color.Alpha(0.35+0.3*swell))
		}
	}
}

var afloat = components.SnakesWith(twists.AfloatType)

func drawLifebuoys(c *render.Canvas) {
	for snake := range afloat.Query.In(c.World) {
		c.Ring(c.At(snake.Head), 0.75, render.Danger)
		c.Ring(c.At(snake.Head), 0.65, render.Paper)
	}
}
