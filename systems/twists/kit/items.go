package kit

import (
	"slices"

	"github.com/yohamta/donburi"

	"snake/components"
)

// Warn marks a cell that is about to be deadly.
func Warn(w *components.World, at components.Position) *components.Thing {
	return w.SpawnItem(at, components.SpriteWarning, components.IsHazard|components.IsFleeting)
}

// Announce tells the players, and later twists, of a new item.
func Announce(w *components.World, item *components.Thing) {
	w.Emit(components.Event{Kind: components.Appeared, At: item.Position(), Thing: item})
}

// Vanish removes an item and emits Vanished, if it is still there.
func Vanish(w *components.World, item *components.Thing) {
	if w.Exists(item) {
		w.RemoveItem(item)
		w.Emit(components.Event{Kind: components.Vanished, At: item.Position(), Thing: item})
	}
}

// IsObstacle reports whether a thing stands in the way of other items: it is solid, or has Ways that do not steer.
func IsObstacle(w *components.World, thing *components.Thing) bool {
	return thing.Is(components.IsSolid) ||
		thing.Is(components.IsDirected) && components.Get(w, thing.Entity, components.WaysType).Out == components.AllHeadings
}

// Tagged is a thing on a cell that has a component or a tag, or nil.
func Tagged(w *components.World, at components.Position, component donburi.IComponentType) *components.Thing {
	for thing := range w.Board.Things(at) {
		if components.Has(w, thing.Entity, component) {
			return thing
		}
	}
	return nil
}

// OnlyArrival is the snake whose head has just come to a cell, or nil if there are none or several.
func OnlyArrival(w *components.World, at components.Position) (snake *components.Snake) {
	for thing := range w.Board.Things(at) {
		if thing.Is(components.IsHead) && thing.Snake.Body.Moved {
			if snake != nil {
				return nil
			}
			snake = thing.Snake
		}
	}
	return snake
}

// Drift moves a raspberry to a free cell, once a step at most. One that a head
// is about to bite keeps still, and so does one that would bring a barred side near a head.
func Drift(w *components.World, raspberry *components.Thing, to components.Position) {
	if raspberry.Is(components.IsDirected) && w.HeadWithin(FairDistance, to) {
		return
	}
	if raspberry.History.MovedAt != w.Round.Step && w.Board.Free(to) && !w.HeadWithin(1, raspberry.Position()) {
		w.MoveItem(raspberry, to)
	}
}

// SpareNumber is the lowest number that no raspberry shows, for things that belong together.
func SpareNumber(w *components.World) int {
	taken := make([]bool, len(w.Raspberries)+1)
	for _, raspberry := range w.Raspberries {
		if n := raspberry.Look.Number; n > 0 && n <= len(taken) {
			taken[n-1] = true
		}
	}
	return 1 + slices.Index(taken, false)
}
