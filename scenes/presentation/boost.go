package presentation

import (
	"time"

	"github.com/yohamta/donburi/filter"

	"snake/components"
	"snake/internal/sound"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() {
	render.Add(render.System{Layer: render.Snakes, Draw: drawSpeedLines})
	sound.Add(sound.Sound{On: twists.Boosted, Volume: 0.12, Notes: []sound.Note{
		{Length: 260, Pitch: 500, GlideTo: 2200, Wave: sound.Noise},
		{Length: 160, Pitch: 220, GlideTo: 440},
	}})
	sound.Add(sound.Sound{On: twists.BoostFailed, Volume: 0.08, Notes: []sound.Note{
		{Length: 120, Pitch: 196, GlideTo: 131, Wave: sound.Reed},
	}})
}

var boosting = components.NewQuery[components.Snake](filter.Contains(twists.BoostingTag))

// drawSpeedLines draws streaks that fall back from each side of a boosting head.
func drawSpeedLines(c *render.Canvas) {
	const streaks = 2
	for snake := range boosting.In(c.World) {
		if snake.Body.Moves < 2 || c.World.Round.Over() {
			continue
		}
		ahead, color := components.Position{}.Step(snake.Body.Entered), render.PlayerColor(*snake.Head.Color)
		x, y := float64(ahead.X), float64(ahead.Y)
		for _, head := range c.Places(snake.Head) {
			point := func(back, aside float64) render.Point { return head.Add(-x*back-y*aside, -y*back+x*aside) }
			for streak := range streaks {
				age := (float64(streak) + c.Cycle(time.Second/6)) / streaks
				back, aside := 1.4*age-0.2, 0.65+0.3*age
				for _, side := range [...]float64{-aside, aside} {
					c.Line(point(back, side), point(back+1.3-0.7*age, side), color)
				}
			}
		}
	}
}
