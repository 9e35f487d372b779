package components

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// Restore gives the world a snapshot's state. The snapshot may be its own, or that of another
// world opened with the same setup. An entity that is in both keeps its view, as every
// player does, so a restore costs least when the two states are close. Call it between steps.
func (w *World) Restore(s *Snapshot) {
	if s.size != w.Board.Size {
		panic(fmt.Sprintf("components: a snapshot of a %s board cannot be restored on %s", s.size, w.Board.Size))
	}
	w.matchEntities(s.entities)

	values := s.values
	for _, r := range w.records {
		if values[0] == packed {
			values = w.readSegment(values[1:], r.thing)
		} else {
			values = r.layout.codec.Read(w.readLinks(values[1:], r), w.valuesOf(r), w)
		}
	}

	w.Board.rebuild(w.records)
	for slot, player := range w.Players {
		player.Slot = slot
	}
	w.spawned, w.chance.decisions = s.spawned, s.decisions
	w.Commands, w.Events = nil, w.Events[:0]
}

// matchEntities removes, creates and changes entities until the world has the saved ones, with their sets of components.
// It empties the Board's index in the same pass, since a pass mostly waits for memory.
func (w *World) matchEntities(saved []savedEntity) {
	records, i := make([]*record, len(saved)), len(saved)-1
	for _, r := range slices.Backward(w.records) { // caches lose their newest rows fastest
		if r.removed {
			continue
		}
		if r.thing != nil {
			w.Board.forget(r.thing)
		}
		for i >= 0 && saved[i].serial > r.serial {
			i--
		}
		if i >= 0 && saved[i].serial == r.serial && saved[i].kind == r.kind {
			records[i] = r
		} else {
			w.remove(r)
		}
	}
	w.Sweep()
	for i, want := range saved {
		if records[i] == nil {
			records[i] = w.create(want.kind, want.serial)
		}
		if records[i].layout.hash != want.hash {
			w.matchComponents(records[i], want.types)
		}
	}
	w.records = records
}

func (w *World) matchComponents(r *record, want []*declaredType) {
	entry := w.store.Entry(r.entity)
	for _, t := range r.layout.types {
		if !slices.Contains(want, t) {
			entry.RemoveComponent(t.IComponentType)
		}
	}
	for _, t := range want {
		entry.AddComponent(t.IComponentType)
	}
	w.componentsChanged(r)
}

// readLinks sets a player's snake, a head's player or a segment's snake, and the next thing on a thing's cell.
func (w *World) readLinks(values []byte, r *record) []byte {
	var links [2]*record
	for i := range links {
		number, size := binary.Uvarint(values)
		links[i], values = w.numbered(int(number)), values[size:]
	}
	switch r.kind {
	case playerKind:
		r.player.Snake = links[0].snake()
	case headKind:
		r.thing.Snake.Player, r.thing.below = links[0].player, links[1].thing
	case segmentKind, itemKind:
		r.thing.Snake, r.thing.below = links[0].snake(), links[1].thing
	}
	return values
}

// noRecord has the number 0. It is only read.
var noRecord record

func (w *World) numbered(number int) *record {
	if number == 0 {
		return &noRecord
	}
	return w.records[number-1]
}

func (r *record) snake() *Snake {
	if r.thing == nil {
		return nil
	}
	return r.thing.Snake
}
