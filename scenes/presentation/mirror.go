package presentation

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() { render.Add(render.System{Layer: render.Snakes, Draw: markDeadReflections}) }

var mirroredPlayers = components.NewQuery[components.Player](filter.Contains(twists.MirrorType))

// markDeadReflections keeps a reflection's badge on its wreck. In a theme of one colour, nothing else tells it from the snake's.
func markDeadReflections(c *render.Canvas) {
	for player := range mirroredPlayers.In(c.World) {
		if !c.ShowsWrecks(player) {
			continue
		}
		for _, wreck := range player.Life.Wrecks[1:] {
			if len(wreck.Cells) > 0 {
				c.Sprite(render.Centre(wreck.Cells[0].At), render.Sprite{Name: "badge-mirrored", Own: *player.Color})
			}
		}
	}
}
