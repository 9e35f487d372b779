package presentation

import (
	"snake/components"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() { render.Add(render.System{Layer: render.Items, Draw: drawFatalBlasts}) }

var blasted = components.PlayersWith(twists.BlastType)

// drawFatalBlasts keeps the blast that killed a snake in the picture for as long as its wreck.
func drawFatalBlasts(c *render.Canvas) {
	for player, blast := range blasted.In(c.World) {
		if blast.Step == player.Life.DiedAt && c.ShowsWrecks(player) {
			centre := render.Centre(blast.At)
			c.Rect(centre.Add(-1.5, -1.5), 3, 3, render.Danger.Alpha(0.3))
			c.Sprite(centre, render.Sprite{Name: "blast", Size: 3})
			c.Sprite(centre, render.Sprite{Name: components.SpriteMine})
		}
	}
}
