package systems

import (
	"slices"

	"snake/components"
)

// mostLayers is how many times over the snakes may cover the board, if they pass through each other.
const mostLayers = 4

// Crowding ends a round in which the snakes have used up the board and yet do not die of it.
// The leader of those still in the round wins. It belongs after Ending.
var Crowding = System{Phase: Judge, Run: judgeCrowding, OncePerStep: true, ID: "crowding"}

func judgeCrowding(w *components.World) {
	if (piledUp(w) || w.Board.FreeCount() == 0 && gridlocked(w)) && !w.Round.Over() {
		Win(w, Leader(StillIn(w)), components.BoardFull)
	}
}

func piledUp(w *components.World) bool {
	segments := 0
	for _, snake := range w.Snakes {
		segments += snake.Body.Len()
	}
	return segments >= mostLayers*w.Board.Cells()
}

// gridlocked reports whether a board with no free cell will stay so. It gives snakes a step after the last meal in which to crash.
func gridlocked(w *components.World) bool {
	meal := func(event components.Event) bool { return event.Kind == components.Ate }
	willGo := func(item *components.Thing) bool {
		return item.Is(components.IsFleeting) && !w.Board.Sealed(item.Position())
	}
	// A solid snake has its cells to itself, so they are free again when it starves.
	willStarve := func(snake *components.Snake) bool {
		return snake.Head.Is(components.IsSolid) && w.Starves(snake.Player)
	}
	return len(w.Snakes) > 0 && len(w.Raspberries) == 0 &&
		!slices.ContainsFunc(w.Events, meal) && !slices.ContainsFunc(w.Items, willGo) && !slices.ContainsFunc(w.Snakes, willStarve)
}
