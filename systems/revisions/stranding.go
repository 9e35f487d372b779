package revisions

import (
	"slices"

	"snake/components"
	"snake/systems"
)

// firstStranding worked out the reach again only after a one-way warp, or when a player was out for good.
var firstStranding = []systems.System{
	{Phase: systems.Setup, Run: noteOneWayExits},
	{Phase: systems.Respawn, Run: strandAtExits},
}

// oneWayExits is the singleton that lists where a level's one-way warps lead. The cells count
// even after the items that showed them have gone.
type oneWayExits []components.Position

var oneWayExitsType = components.NewType[oneWayExits]()

// noteOneWayExits runs straight after Build, whose only items with no traits are those exits.
func noteOneWayExits(w *components.World) {
	exits := components.Singleton(w, oneWayExitsType)
	for _, item := range w.Items {
		if item.Traits() == 0 {
			*exits = append(*exits, item.Position())
		}
	}
}

func strandAtExits(w *components.World) {
	strands := func(event components.Event) bool {
		return event.Kind == components.Warped && slices.Contains(*components.Singleton(w, oneWayExitsType), event.At) ||
			event.Kind == components.Died && event.Snake.Player.Life.Out()
	}
	if len(w.Snakes) > 0 && slices.ContainsFunc(w.Events, strands) {
		systems.SealUnreachable(w)
	}
}
