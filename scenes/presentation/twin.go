package presentation

import (
	"snake/components"
	"snake/systems/render"
)

func init() { render.Add(render.System{Layer: render.Snakes, Draw: drawSecondFaces}) }

var natured = components.PlayersWith(components.NatureType)

// drawSecondFaces puts a sleeping face on each tail that a meal will make the head.
func drawSecondFaces(c *render.Canvas) {
	for player, nature := range natured.In(c.World) {
		snake := player.Snake
		if !nature.Has(components.ReversesOnMeals) || snake == nil || snake.Body.Len() == 0 {
			continue
		}
		tail, body := snake.Tail().Pose(), snake.Body
		at := render.Centre(tail.At)
		if from := body.Vacated.At; body.Moved && !body.Grew && from.Step(tail.Heading) == tail.At {
			behind := 1 - c.Progress
			at = at.Add(behind*float64(from.X-tail.At.X), behind*float64(from.Y-tail.At.Y))
		}
		c.Sprite(at, render.Sprite{Name: "twin-face", Turn: float64(tail.Heading.Opposite()) / 4, Own: *snake.Head.Color})
	}
}
