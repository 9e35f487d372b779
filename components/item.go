package components

// RaspberryTag marks the staple food: that which was spawned with Edible.Raspberry.
var RaspberryTag = NewTag("Raspberry")

// LaidTag marks what a level has laid out to be eaten. It stays even where no snake can get for now, and is not replaced.
var LaidTag = NewTag("Laid")

// SpawnItem puts a thing that is no snake on the board.
func (w *World) SpawnItem(at Position, sprite Sprite, traits Traits) *Thing {
	item := w.spawnThing(itemKind, Pose{At: at}, traits, 0, nil)
	item.Look.Sprite = sprite
	return item
}

// SpawnFood puts an edible item on the board.
func (w *World) SpawnFood(at Position, sprite Sprite, edible Edible) *Thing {
	food := w.SpawnItem(at, sprite, IsEdible)
	Attach(w, food.Entity, EdibleType, edible)
	if edible.Raspberry {
		AttachTag(w, food.Entity, RaspberryTag)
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
	Attach(w, item.Entity, WarpType, warp)
	w.SetTraits(item, item.Traits()|IsWarp)
}

// MoveItem slides an item to another cell.
func (w *World) MoveItem(item *Thing, to Position) {
	item.History.From, item.History.MovedAt = item.Position(), w.Round.Step
	w.Place(item, to, item.Traits())
}

// RemoveItem takes an item off the board, if it is still there.
func (w *World) RemoveItem(item *Thing) {
	switch {
	case !w.Exists(item):
	case item.Snake != nil:
		panic("components: " + item.record.String() + " is no item: use RemoveTail or RemoveSnake, or set the snake's Crash")
	default:
		w.removeThing(item)
	}
}
