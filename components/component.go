package components

import (
	"fmt"
	"slices"

	"github.com/yohamta/donburi"
)

// NewType declares a component. Call it in a package-level variable.
//
// T is plain data: booleans, numbers, strings, and arrays, slices and structs of
// those. It names another entity by its donburi.Entity. NewType panics on a map,
// a function, an interface or a pointer to anything but a view, because a
// Snapshot could not copy it.
func NewType[T any]() *donburi.ComponentType[T] {
	// No default value, because donburi would share a slice in one between worlds.
	component := donburi.NewComponentType[T]()
	declare(component)
	return component
}

// Tag is a component with no data. It only marks entities, for queries to select.
type Tag struct{}

// NewTag declares a tag. The name is for messages.
func NewTag(name string) *donburi.ComponentType[Tag] {
	tag := donburi.NewComponentType[Tag]().SetName(name)
	declare(tag)
	return tag
}

// Attach gives an entity a component, or replaces its value, and returns the stored value.
func Attach[T any](w *World, entity donburi.Entity, component *donburi.ComponentType[T], value T) *T {
	if c := donburi.IComponentType(component); c == PositionType || c == TraitsType {
		panic("components: the Board indexes " + c.Name() + ": use MoveItem, Place or SetTraits")
	}
	r := w.mustRecord(entity)
	entry := w.store.Entry(entity)
	if !entry.HasComponent(component) {
		entry.AddComponent(component)
		w.componentsChanged(r)
	}
	return set(entry, component, value)
}

// AttachTag marks an entity.
func AttachTag(w *World, entity donburi.Entity, tag *donburi.ComponentType[Tag]) {
	Attach(w, entity, tag, Tag{})
}

// Detach takes a component or a tag from an entity, if it has it.
func Detach(w *World, entity donburi.Entity, component donburi.IComponentType) {
	if !Has(w, entity, component) {
		return
	}
	r := w.record(entity)
	if slices.Contains(baseSets[r.kind], component) {
		panic(fmt.Sprintf("components: every %s has %s: to be rid of it, use RemoveItem or RemoveSnake", r.kind, component.Name()))
	}
	w.store.Entry(entity).RemoveComponent(component)
	w.componentsChanged(r)
}

// Has reports whether an entity has a component or a tag.
func Has(w *World, entity donburi.Entity, component donburi.IComponentType) bool {
	return w.record(entity) != nil && w.store.Entry(entity).HasComponent(component)
}

// Get is an entity's component, or nil if it has none. A thing that is taken
// off the board keeps its components until the end of that step.
func Get[T any](w *World, entity donburi.Entity, component *donburi.ComponentType[T]) *T {
	if w.record(entity) == nil {
		return nil
	}
	return optional(w.store.Entry(entity), component)
}

// Singleton is the world's one value of a component, such as what a twist
// remembers of the round. It starts as the zero T. Code that must not change
// the world, such as a render system, uses Get on w.Singletons.
func Singleton[T any](w *World, component *donburi.ComponentType[T]) *T {
	if value := Get(w, w.Singletons, component); value != nil {
		return value
	}
	var zero T
	return Attach(w, w.Singletons, component, zero)
}

// set copies the value in, where donburi's Set would keep the caller's pointer.
func set[T any](entry *donburi.Entry, component *donburi.ComponentType[T], value T) *T {
	stored := component.Get(entry)
	*stored = value
	return stored
}

func optional[T any](entry *donburi.Entry, component *donburi.ComponentType[T]) *T {
	if !entry.HasComponent(component) {
		return nil
	}
	return component.Get(entry)
}
