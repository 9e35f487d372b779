package components

import "slices"

// SpawnItem puts a thing that is no snake on the board.
func (w *World) SpawnItem(at Position, sprite Sprite, traits Traits) *Thing {
	item := w.spawnThing(Pose{At: at}, traits, 0, nil)
	item.Look.Sprite = sprite
	item.item = int32(len(w.Items))
	w.Items = append(w.Items, item)
	return item
}

// SpawnFood puts an edible item on the board.
func (w *World) SpawnFood(at Position, sprite Sprite, edible Edible) *Thing {
	food := w.SpawnItem(at, sprite, IsEdible)
	food.Edible = Attach(w, food.Entity, EdibleType, edible)
	w.Food = append(w.Food, food)
	if edible.Raspberry {
		w.Raspberries = append(w.Raspberries, food)
	}
	return food
}

// SpawnRaspberry puts a plain raspberry on the board, and announces it so that twists can change it.
func (w *World) SpawnRaspberry(at Position) *Thing {
	raspberry := w.SpawnFood(at, SpriteRaspberry, Edible{Growth: 1, Points: 1, Raspberry: true})
	w.Emit(Event{Kind: Placed, At: at, Thing: raspberry})
	return raspberry
}

// SetWarp makes an item a warp.
func (w *World) SetWarp(item *Thing, warp Warp) {
	item.Warp = Attach(w, item.Entity, WarpType, warp)
	w.SetTraits(item, item.Traits()|IsWarp)
}

// MoveItem slides an item to another cell.
func (w *World) MoveItem(item *Thing, to Position) {
	item.History.From, item.History.MovedAt = item.Position(), w.Round.Step
	w.Place(item, to, item.Traits())
}

// RemoveItem takes an item off the board, if it is still there. It changes
// Items, Food and Raspberries, so do not call it while ranging over those.
func (w *World) RemoveItem(item *Thing) {
	if !w.Exists(item) {
		return
	}
	w.removeThing(item)
	last := w.Items[len(w.Items)-1]
	w.Items[item.item], last.item = last, item.item
	w.Items = w.Items[:len(w.Items)-1]
	if item.Edible != nil {
		w.Food = without(w.Food, item)
	}
	if item.IsRaspberry() {
		w.Raspberries = without(w.Raspberries, item)
	}
}

// without keeps the order. It closes the gap from the nearer end, so that
// a heap of food that goes oldest first costs one move for each.
func without[T comparable](list []T, gone T) []T {
	switch i := slices.Index(list, gone); {
	case i < 0:
		return list
	case i < len(list)/2:
		copy(list[1:], list[:i])
		return list[1:]
	default:
		return slices.Delete(list, i, i+1)
	}
}
