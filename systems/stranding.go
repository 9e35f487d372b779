package systems

import (
	"slices"

	"snake/components"
)

// Stranding keeps the reach of a level with several rooms to those that a player can still get to.
// It looks again whenever a snake jumps, dies or returns.
var Stranding = System{Phase: Judge, Run: updateReachFromPlayers, ID: "stranding"}

// rooms is a singleton that lets a level with only one room skip the flood fill.
type rooms struct {
	counted bool // since the paths last changed
	several bool
}

var roomsType = components.NewType[rooms]()

func updateReachFromPlayers(w *components.World) {
	known := components.Singleton(w, roomsType)
	mayChangeRoom := func(event components.Event) bool {
		jumped := event.Kind == components.Warped || event.Kind == components.Died || event.Kind == components.Spawned
		return jumped && (known.several && !canGoBack(w, event) || w.Board.Contains(event.At) && w.Board.Sealed(event.At))
	}
	if known.counted && !slices.ContainsFunc(w.Events, mayChangeRoom) {
		return
	}
	w.Board.SetReach(reachable(w, playersCells(w)))
	*known = rooms{counted: true, several: severalRooms(w)}
	for raspberry := range stock.In(w) {
		switch {
		case !w.Board.Sealed(raspberry.Position()):
		case w.Age(raspberry) == 0: // twists have yet to handle its Placed event
			known.counted = false
		default:
			removeFood(w, raspberry)
		}
	}
}

// canGoBack reports whether a snake went through a two-way warp, and so has the same rooms in reach as before.
func canGoBack(w *components.World, event components.Event) bool {
	snake := event.Snake
	if event.Kind != components.Warped || !w.Exists(snake.Head) || snake.Head.Position() != event.At {
		return false
	}
	behind := w.Board.Next(event.At, snake.Body.Entered.Opposite())
	if behind == w.Board.Neighbour(event.At, snake.Body.Entered.Opposite()) {
		return false
	}
	for part := range snake.Parts() {
		if part != snake.Head {
			return part.Position() == behind // the neck
		}
	}
	return false
}

// playersCells is where each player's own snake is, or will return. Further snakes cannot be steered to food.
func playersCells(w *components.World) (cells []components.Position) {
	for _, player := range w.Players {
		switch {
		case player.Snake != nil:
			cells = append(cells, player.Snake.Head.Position())
		case waiting(player):
			cells = append(cells, player.Life.Spot)
		}
	}
	return cells
}

// severalRooms reports whether some of the cells in reach are joined only by warps, or not at all.
func severalRooms(w *components.World) bool {
	f := newFlood(w)
	for item := range LevelWarps.Query.In(w) {
		if item.Is(components.IsWarp) {
			f.closed[w.Board.Index(item.Position())] = true
		}
	}
	clear(f.warps) // the others count as floor
	found := false
	for y := range w.Board.Height {
		for x := range w.Board.Width {
			if cell := (components.Position{X: x, Y: y}); !f.closed[w.Board.Index(cell)] && !w.Board.Sealed(cell) {
				if found {
					return true
				}
				f.fill(cell)
				found = true
			}
		}
	}
	return false
}
