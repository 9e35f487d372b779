package components

import "github.com/yohamta/donburi"

// Thing is the view of an entity on the board: a head, a segment or an item.
// Its cell and traits are indexed, so they change only through the World.
type Thing struct {
	Entity    donburi.Entity
	Direction *Direction
	Color     *Color
	Look      *Look
	Edible    *Edible // nil unless it is food, even if locked for now
	Warp      *Warp   // nil unless it has been a warp
	Snake     *Snake  // nil unless it is part of one

	position *Position
	traits   *Traits
	below    *Thing // the next thing on its cell
	item     int    // its place in World.Items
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

// Alone reports whether the thing has its cell on the board to itself.
func (w *World) Alone(t *Thing) bool {
	return t.below == nil && w.Board.things[w.Board.Index(*t.position)] == t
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
	entry := w.create(append([]donburi.IComponentType{PositionType, DirectionType, ColorType, TraitsType, LookType}, more...)...)
	thing := &Thing{
		Entity:    entry.Entity(),
		Direction: set(entry, DirectionType, pose.Heading),
		Color:     set(entry, ColorType, color),
		Look:      set(entry, LookType, Look{Born: w.Round.Step}),
		Snake:     snake,
		position:  set(entry, PositionType, pose.At),
		traits:    set(entry, TraitsType, traits),
	}
	w.Board.add(thing)
	return thing
}

func (w *World) removeThing(t *Thing) {
	w.Board.remove(t)
	w.ECS.Remove(t.Entity)
}
