package presentation

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() { render.Add(render.System{Layer: render.Items, Draw: drawValues}) }

var flavoured = components.NewQuery[components.Thing](filter.Contains(twists.FlavouredTag))

// drawValues writes each raspberry's points over its top, which leaves the foot to the number of its key or portal.
func drawValues(c *render.Canvas) {
	for raspberry := range flavoured.In(c.World) {
		at := c.At(raspberry).Add(0, -0.85)
		if raspberry.Position().Y == 0 {
			at = at.Add(0, 1.8)
		}
		c.Number(at, raspberry.Edible.Points)
	}
}
