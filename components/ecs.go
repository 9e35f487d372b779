package components

import (
	"sync"

	"github.com/yohamta/donburi"
)

// This file holds the ways around donburi's traps. Beyond these:
//
//   - Package-level queries, ComponentType.Each and its events share an
//     unlocked map between worlds. Use the World's lists and Events.
//   - A kept *Entry turns into another entity. Views keep component pointers
//     instead, which is safe because donburi allocates each value on its own
//     and never moves or reuses it.

// worldIDs guards the counter that donburi.NewWorld increments.
var worldIDs sync.Mutex

func newECS() donburi.World {
	worldIDs.Lock()
	defer worldIDs.Unlock()
	return donburi.NewWorld()
}

// NewType declares a component. It takes no default value, because donburi
// would share a slice in one between worlds.
func NewType[T any]() *donburi.ComponentType[T] { return donburi.NewComponentType[T]() }

// create must only be given the fixed sets of the spawn helpers: Create panics
// on a set that AddComponent was first to make.
func (w *World) create(set ...donburi.IComponentType) *donburi.Entry {
	return w.ECS.Entry(w.ECS.Create(set...))
}

// set copies the value in, where donburi's Set would keep the caller's pointer.
func set[T any](entry *donburi.Entry, component *donburi.ComponentType[T], value T) *T {
	stored := component.Get(entry)
	*stored = value
	return stored
}

// Attach gives an entity a component, such as a twist's own, or replaces its value.
func Attach[T any](w *World, entity donburi.Entity, component *donburi.ComponentType[T], value T) *T {
	if !w.ECS.Valid(entity) {
		panic("components: Attach to a removed entity") // Entry would corrupt the one that took its place
	}
	entry := w.ECS.Entry(entity)
	entry.AddComponent(component)
	return set(entry, component, value)
}

// Get is an entity's component, or nil if it has none. A thing that is taken
// off the board keeps its components until the end of that step.
func Get[T any](w *World, entity donburi.Entity, component *donburi.ComponentType[T]) *T {
	if !w.ECS.Valid(entity) {
		return nil
	}
	if entry := w.ECS.Entry(entity); entry.HasComponent(component) {
		return component.Get(entry)
	}
	return nil
}

// Singleton is the world's one value of a component, such as what a twist
// remembers of the round. It starts as the zero T.
func Singleton[T any](w *World, component *donburi.ComponentType[T]) *T {
	if value := Get(w, w.singletons, component); value != nil {
		return value
	}
	var zero T
	return Attach(w, w.singletons, component, zero)
}
