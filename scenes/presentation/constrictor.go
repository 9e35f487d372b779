package presentation

import (
	"snake/components"
	"snake/internal/sound"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() {
	render.Add(render.System{Layer: render.Snakes, Draw: drawPegs})
	sound.Add(sound.Sound{On: twists.Squeezed, Volume: 0.14, Notes: []sound.Note{
		{Length: 140, Pitch: 147, GlideTo: 220, Wave: sound.Reed},
		{Start: 110, Length: 160, Pitch: 587, Wave: sound.Bell},
	}})
}

// drawPegs pins down each tail, from the move in which it stays.
func drawPegs(c *render.Canvas) {
	w := c.World
	if !components.Has(w, w.Singletons, twists.ConstrictorTag) {
		return
	}
	for snake := range components.AllSnakes.In(w) {
		if snake.Body.Grew {
			c.Sprite(render.Centre(snake.Tail().Position()), render.Sprite{Name: "peg"})
		}
	}
	ripple(c, twists.Squeezed, render.Gold)
}
