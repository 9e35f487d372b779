package presentation

import (
	"snake/components"
	"snake/internal/sound"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() {
	render.Add(render.System{Layer: render.Items, Draw: drawGuards})
	sound.Add(sound.Sound{On: twists.GuardBreached, Volume: 0.1, Notes: []sound.Note{
		{Start: 40, Length: 140, Pitch: 1568, Wave: sound.Bell},
		{Start: 110, Length: 200, Pitch: 1109, Wave: sound.Bell},
		{Start: 40, Length: 80, Pitch: 3000, Wave: sound.Noise},
	}})
}

var guardedRaspberries = components.ThingsWith(twists.GuardType)

// drawGuards draws a shield on each side from which a head would crash.
func drawGuards(c *render.Canvas) {
	if guardedRaspberries.Count(c.World) == 0 {
		return
	}
	for _, raspberry := range c.World.Raspberries {
		for _, side := range components.Directions {
			if isShielded(c.World, raspberry, side) {
				c.Sprite(c.At(raspberry), render.Sprite{Name: "guard", Turn: float64(side) / 4})
			}
		}
	}
}

// isShielded goes by the far end of a raspberry that is a warp, since the head arrives there.
func isShielded(w *components.World, raspberry *components.Thing, side components.Direction) bool {
	heading := side.Opposite()
	if raspberry.Is(components.IsWarp) {
		return w.Barred(raspberry.Warp.Exits[heading], heading)
	}
	return w.Bars(raspberry, heading)
}
