package render_test

import (
	"time"

	"snake/components"
	"snake/systems/render"
)

// A pulsing ring round each head that has a twist's component, with a number from it.
func ExampleAdd() {
	type charge struct{ left int }
	charged := components.SnakesWith(components.NewType[charge]())

	render.Add(render.System{Layer: render.Snakes, Draw: func(c *render.Canvas) {
		for snake, charge := range charged.In(c.World) {
			head := c.At(snake.Head)
			c.Ring(head, 0.8+0.2*c.Cycle(time.Second), render.PlayerColor(*snake.Head.Color).Dark())
			c.Number(head.Add(0, -1), charge.left)
		}
	}})
}

// A ripple wherever a twist has emitted its own kind of event.
func ExampleCanvas_Recent() {
	splashed := components.NewEventKind()

	render.Add(render.System{Layer: render.Effects, Draw: func(c *render.Canvas) {
		for splash, age := range c.Recent(splashed) {
			c.Ring(render.Centre(splash.At), 3*age, render.Magic.Alpha(1-age))
		}
	}})
}
