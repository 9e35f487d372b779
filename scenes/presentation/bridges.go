package presentation

import (
	"snake/components"
	"snake/internal/sound"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() {
	render.Add(render.System{Layer: render.Snakes, Draw: drawBridgeStars})
	sound.Add(sound.Sound{On: twists.Crossed, Volume: 0.16, Notes: []sound.Note{
		{Length: 50, Pitch: 262},
		{Start: 55, Length: 50, Pitch: 330},
		{Start: 110, Length: 70, Pitch: 262},
	}})
}

var bridges = components.ThingsWith(twists.BridgeType)

// drawBridgeStars draws over the snakes, since a star is won while a body lies on it.
func drawBridgeStars(c *render.Canvas) {
	for deck, bridge := range bridges.In(c.World) {
		if bridge.Starred {
			c.Sprite(c.At(deck), render.Sprite{Name: "bridge-star"})
		}
	}
}
