package components

import "github.com/yohamta/donburi"

// Thing is the view of an entity on the board: a head, a segment or an item.
// Its cell and traits are indexed, so they change only through the World.
type Thing struct {
	// What every move reads comes first, to share a cache line.
	position  *Position
	traits    *Traits
	below     *Thing // the next thing on its cell
	Snake     *Snake // nil unless it is part of one
	Direction *Direction

	Entity  donburi.Entity
	Color   *Color
	Look    *Look
	History *History
	Edible  *Edible // nil unless it is food, even if locked for now
	Warp    *Warp   // nil unless it has been a warp

	item    int32 // its place in World.Items
	removed bool
}

// Position is the thing's cell.
func (t *Thing) Position() Position { return *t.position }

// Pose is the thing's cell and heading.
func (t *Thing) Pose() Pose { return Pose{*t.position, *t.Direction} }

// Traits is what the thing is to a head.
func (t *Thing) Traits() Traits { return *t.traits }

// Is reports whether the thing has any of the traits.
func (t *Thing) Is(traits Traits) bool { return t.traits.Has(traits) }

// IsWall reports whether the thing is a solid item that is there to stay.
func (t *Thing) IsWall() bool { return t.Snake == nil && *t.traits&(IsSolid|IsFleeting) == IsSolid }

// IsRaspberry reports whether the thing is the staple food.
func (t *Thing) IsRaspberry() bool { return t.Edible != nil && t.Edible.Raspberry }

// Exists reports whether a thing is still on the board.
func (w *World) Exists(t *Thing) bool { return !t.removed }

// Alone reports whether the thing has its cell on the board to itself.
func (w *World) Alone(t *Thing) bool {
	return t.below == nil && w.Board.Contains(*t.position) && w.Board.things[w.Board.Index(*t.position)] == t
}

// Place puts a thing on another cell, with other traits.
func (w *World) Place(t *Thing, at Position, traits Traits) {
	w.Board.remove(t)
	*t.position, *t.traits = at, traits
	w.Board.add(t)
}

// SetTraits changes what a thing is to a head.
func (w *World) SetTraits(t *Thing, traits Traits) { w.Place(t, *t.position, traits) }

func (w *World) spawnThing(pose Pose, traits Traits, color Color, snake *Snake, more ...donburi.IComponentType) *Thing {
	entry := w.create(append([]donburi.IComponentType{PositionType, DirectionType, ColorType, TraitsType, LookType, HistoryType}, more...)...)
	thing := &Thing{
		Entity:    entry.Entity(),
		Direction: set(entry, DirectionType, pose.Heading),
		Color:     set(entry, ColorType, color),
		Look:      LookType.Get(entry),
		History:   set(entry, HistoryType, History{Born: w.Round.Step}),
		Snake:     snake,
		position:  set(entry, PositionType, pose.At),
		traits:    set(entry, TraitsType, traits),
	}
	w.Board.add(thing)
	return thing
}

func (w *World) removeThing(t *Thing) {
	w.Board.remove(t)
	t.removed = true
	w.removed = append(w.removed, t.Entity)
}

// Sweep ends the entities of the things taken off the board. It is the last act of a step, so
// that a system which answers an event can still read the components of what was eaten or died.
func (w *World) Sweep() {
	for _, entity := range w.removed {
		w.ECS.Remove(entity)
	}
	w.removed = w.removed[:0]
}
