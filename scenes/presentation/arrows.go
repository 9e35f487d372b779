package presentation

import (
	"snake/internal/sound"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() {
	render.Add(render.System{Layer: render.Effects, Draw: drawSteering})
	sound.Add(sound.Sound{On: twists.Steered, Volume: 0.14, Notes: []sound.Note{
		{Length: 130, Pitch: 330, GlideTo: 880, Wave: sound.Reed},
	}})
}

// drawSteering shows that a turn was an arrow's doing, since the head hides the arrow.
func drawSteering(c *render.Canvas) { ripple(c, twists.Steered, render.Gold.Dark()) }
