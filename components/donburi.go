package components

import (
	"sync"

	"github.com/yohamta/donburi"
)

// This file holds the ways around donburi's traps. The rest of the package keeps to these:
//
//   - A kept *Entry turns into another entity, and Entry of a removed entity
//     corrupts the one that took its place. So an Entry is never kept, and is
//     asked for only through a record.
//   - Views keep pointers to components. That is safe because donburi holds
//     each value by a pointer, which only Set changes, and only viewThing calls that.
//   - Create panics on a set of components that AddComponent was first to make.
//     So every entity is created with the base set of its kind.

// worldIDs guards the counter that donburi.NewWorld increments.
var worldIDs sync.Mutex

// newStore makes donburi's world, which refuses entities that the World would not know of.
func (w *World) newStore() donburi.World {
	worldIDs.Lock()
	defer worldIDs.Unlock()
	store := donburi.NewWorld()
	store.OnCreate(func(donburi.World, donburi.Entity) {
		if !w.writing {
			panic("components: donburi's Create goes round the World: use SpawnItem, SpawnFood or SpawnSnake, or Singleton for what has no cell")
		}
	})
	store.OnRemove(func(donburi.World, donburi.Entity) {
		if !w.writing {
			panic("components: donburi's Remove goes round the World: use RemoveItem or RemoveSnake")
		}
	})
	return store
}

// donburiQueries guards the map in which a donburi.Query notes each world that it has seen.
var donburiQueries sync.Mutex

// sharedStore is World.ECS. It makes a donburi.Query, or a component's Each, safe
// in a system while other matches run on other goroutines.
type sharedStore struct {
	donburi.World
	w *World
}

// Id is what a donburi.Query calls just before it uses its map. The step holds the lock from then to its end.
func (s sharedStore) Id() donburi.WorldId { //nolint:revive // donburi's interface spells it so
	if s.w.stepping && !s.w.holdsQueries {
		donburiQueries.Lock()
		s.w.holdsQueries = true
	}
	return s.World.Id()
}

// BeginStep is for a schedule to call before it runs systems.
func (w *World) BeginStep() { w.stepping = true }

// EndStep is for a schedule to defer after BeginStep. It ends with a Sweep.
func (w *World) EndStep() {
	if w.stepping = false; w.holdsQueries {
		w.holdsQueries = false
		donburiQueries.Unlock()
	}
	if len(w.removed) > 0 {
		w.Sweep()
	}
}
