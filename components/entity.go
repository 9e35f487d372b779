package components

import (
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
)

// The tags that tell things apart. A head is the thing with a Body.
var (
	SegmentTag = NewTag("Segment")
	ItemTag    = NewTag("Item") // any thing that is no part of a snake
)

// kind says which view an entity has.
type kind uint8

const (
	singletonsKind kind = iota
	playerKind
	headKind
	segmentKind
	itemKind
)

func (k kind) String() string { return [...]string{"round", "player", "head", "segment", "item"}[k] }

// baseSets are the components that an entity of each kind always has.
var baseSets = [...][]donburi.IComponentType{
	singletonsKind: {BoardType, BeatType, SupplyType, RoundType},
	playerKind:     {ControlType, ColorType, ScoreType, LifeType},
	headKind:       {PositionType, DirectionType, ColorType, TraitsType, LookType, HistoryType, BodyType, CrashType},
	segmentKind:    {PositionType, DirectionType, ColorType, TraitsType, LookType, HistoryType, SegmentTag},
	itemKind:       {PositionType, DirectionType, ColorType, TraitsType, LookType, HistoryType, ItemTag},
}

// record is what the World knows of an entity, beyond donburi.
type record struct {
	entity donburi.Entity
	serial int // counts up as entities are spawned, and survives a Restore
	number int // from 1, in the Snapshot being taken
	layout *layout
	values []unsafe.Pointer // its components by layout.types, once a Snapshot has needed them
	thing  *Thing
	player *Player

	kind    kind
	removed bool
}

// Thing is the view of a head, a segment or an item. It is nil for any other entity, and once the thing is off the board.
func (w *World) Thing(entity donburi.Entity) *Thing {
	if r := w.record(entity); r != nil && !r.removed {
		return r.thing
	}
	return nil
}

// Snake is the view of the snake that a head or a segment belongs to. It is nil when Thing is, and for an item.
func (w *World) Snake(entity donburi.Entity) *Snake {
	if thing := w.Thing(entity); thing != nil {
		return thing.Snake
	}
	return nil
}

// Player is the view of a player, and nil for any other entity.
func (w *World) Player(entity donburi.Entity) *Player {
	if r := w.record(entity); r != nil {
		return r.player
	}
	return nil
}

// record is nil for an entity that has been swept.
func (w *World) record(entity donburi.Entity) *record {
	if id := int(entity.Id()); id < len(w.byID) && w.byID[id] != nil && w.byID[id].entity == entity {
		return w.byID[id]
	}
	return nil
}

func (w *World) mustRecord(entity donburi.Entity) *record {
	r := w.record(entity)
	if r == nil {
		panic("components: that entity was removed in an earlier step: ask w.Thing or w.Exists first")
	}
	return r
}

// spawn makes the newest entity, with zero components.
func (w *World) spawn(k kind) *record {
	r := w.create(k, w.spawned)
	w.spawned++
	w.records = append(w.records, r)
	return r
}

// create makes an entity and its view, and adds it to the queries that match.
func (w *World) create(k kind, serial int) *record {
	w.writing = true
	entry := w.store.Entry(w.store.Create(baseSets[k]...))
	w.writing = false

	r := newRecord(k, entry)
	r.serial, r.layout = serial, w.layoutOf(k, entry)
	if id := int(entry.Id()); id < len(w.byID) {
		w.byID[id] = r
	} else {
		w.byID = append(w.byID, r) // donburi counts its IDs up
	}
	for _, query := range r.layout.queries {
		query.add(r)
	}
	return r
}

func newRecord(k kind, entry *donburi.Entry) *record {
	r := &record{}
	switch k {
	case playerKind:
		r.player = viewPlayer(entry)
		r.player.record = r
	case headKind, segmentKind, itemKind:
		thing := viewThing(entry)
		r = &thing.record // one allocation for both
		r.thing = thing
	}
	r.entity, r.kind = entry.Entity(), k
	return r
}

// componentsChanged moves an entity between queries after a component has come or gone.
func (w *World) componentsChanged(r *record) {
	entry := w.store.Entry(r.entity)
	before := r.layout
	r.layout, r.values = w.layoutOf(r.kind, entry), nil
	if r.thing != nil {
		r.thing.Edible, r.thing.Warp = optional(entry, EdibleType), optional(entry, WarpType)
	}
	if r.player != nil {
		r.player.Side = optional(entry, SideType)
	}
	if r.removed {
		return
	}
	for _, query := range before.queries {
		if !slices.Contains(r.layout.queries, query) {
			query.remove(r)
		}
	}
	for _, query := range r.layout.queries {
		if !slices.Contains(before.queries, query) {
			query.add(r)
		}
	}
}

// remove takes an entity out of all queries. It lasts until the Sweep.
func (w *World) remove(r *record) {
	r.removed = true
	w.removed = append(w.removed, r)
	for _, query := range r.layout.queries {
		query.remove(r)
	}
}

// Sweep deletes the entities of the things taken off the board. It is the last act of a step, so
// that a system which answers an event can still read the components of what was eaten or died.
func (w *World) Sweep() {
	w.writing = true
	for _, r := range w.removed {
		w.byID[r.entity.Id()] = nil
		w.store.Remove(r.entity)
	}
	w.writing = false
	clear(w.removed)
	w.removed = w.removed[:0]
	if len(w.records) > 2*w.store.Len() {
		w.compact()
	}
}

func (w *World) compact() {
	w.records = slices.DeleteFunc(w.records, func(r *record) bool { return r.removed })
}
