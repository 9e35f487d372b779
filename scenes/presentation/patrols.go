package presentation

import (
	"snake/components"
	"snake/internal/sound"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() {
	render.Add(render.System{Layer: render.Ground, Draw: drawTracks})
	sound.Add(sound.Sound{On: twists.PatrolTurned, Volume: 0.1, Notes: []sound.Note{
		{Length: 40, Pitch: 330, Wave: sound.Reed},
		{Start: 60, Length: 60, Pitch: 247, Wave: sound.Reed},
	}})
}

var patrolling = components.ThingsWith(twists.PatrolType)

// drawTracks draws each patrol's track as a dashed line with a stop at each end.
func drawTracks(c *render.Canvas) {
	const dash, width = 0.5, 0.125
	color := render.Danger.Alpha(0.6)
	for _, patrol := range patrolling.In(c.World) {
		last := len(patrol.Track) - 1
		long, short := dash, width
		if patrol.Track[0].X == patrol.Track[last].X {
			long, short = short, long
		}
		for i, at := range patrol.Track {
			across, down := long, short
			if i == 0 || i == last {
				across, down = short, long
			}
			c.Rect(render.Centre(at).Add(-across/2, -down/2), across, down, color)
		}
	}
}
