package components

import "github.com/yohamta/donburi"

// Thing is the view of an entity on the board: a head, a segment or an item.
// Its cell and traits are indexed, so they change only through the World.
type Thing struct {
	// What every move reads comes first, to share a cache line.
	position  Position
	traits    Traits
	direction Direction
	color     Color
	below     *Thing // the next thing on its cell
	Snake     *Snake // nil unless it is part of one
	Direction *Direction

	Entity  donburi.Entity
	Color   *Color
	Look    *Look
	History *History
	Edible  *Edible // nil unless it is food, even if locked for now
	Warp    *Warp   // nil unless it has been a warp

	record  record
	look    Look
	history History
}

// viewThing has donburi keep a new entity's components inside the view. Allocated one by one they
// would lie all over the heap, and a pass over the things would mostly wait for memory.
func viewThing(entry *donburi.Entry) *Thing {
	t := &Thing{Entity: entry.Entity()}
	keepAt(&t.position, entry, PositionType)
	keepAt(&t.traits, entry, TraitsType)
	t.Direction, t.Color = keepAt(&t.direction, entry, DirectionType), keepAt(&t.color, entry, ColorType)
	t.Look, t.History = keepAt(&t.look, entry, LookType), keepAt(&t.history, entry, HistoryType)
	if entry.HasComponent(BodyType) {
		t.Snake = &Snake{Head: t, Body: BodyType.Get(entry), Crash: CrashType.Get(entry)}
	}
	return t
}

func keepAt[T any](place *T, entry *donburi.Entry, component *donburi.ComponentType[T]) *T {
	component.Set(entry, place)
	return place
}

// Position is the thing's cell.
func (t *Thing) Position() Position { return t.position }

// Pose is the thing's cell and heading.
func (t *Thing) Pose() Pose { return Pose{t.position, t.direction} }

// Traits is the thing's traits.
func (t *Thing) Traits() Traits { return t.traits }

// Is reports whether the thing has any of the traits.
func (t *Thing) Is(traits Traits) bool { return t.traits.Has(traits) }

// IsWall reports whether the thing is a solid item that is there to stay.
func (t *Thing) IsWall() bool { return t.Snake == nil && t.traits&(IsSolid|IsFleeting) == IsSolid }

// IsRaspberry reports whether the thing is the staple food.
func (t *Thing) IsRaspberry() bool { return t.Edible != nil && t.Edible.Raspberry }

// Exists reports whether a thing is still on the board. A nil one is not.
func (w *World) Exists(t *Thing) bool { return t != nil && !t.record.removed }

// Alone reports whether the thing has its cell on the board to itself.
func (w *World) Alone(t *Thing) bool {
	return t.below == nil && w.Board.Contains(t.position) && w.Board.things[w.Board.Index(t.position)] == t
}

// Place puts a thing on another cell, with other traits.
func (w *World) Place(t *Thing, at Position, traits Traits) {
	w.Board.remove(t)
	t.position, t.traits = at, traits
	w.Board.add(t)
}

// SetTraits changes a thing's traits, and updates the Board's index.
func (w *World) SetTraits(t *Thing, traits Traits) { w.Place(t, t.position, traits) }

// spawnThing makes a head, an item, or a segment of the given snake.
func (w *World) spawnThing(k kind, pose Pose, traits Traits, color Color, snake *Snake) *Thing {
	thing := w.spawn(k).thing
	thing.position, *thing.Direction, thing.traits, *thing.Color = pose.At, pose.Heading, traits, color
	thing.History.Born = w.Round.Step
	if k == segmentKind {
		thing.Snake = snake
	}
	w.Board.add(thing)
	return thing
}

func (w *World) removeThing(t *Thing) {
	w.Board.remove(t)
	w.remove(&t.record)
}
