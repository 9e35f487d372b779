package components

import (
	"cmp"
	"encoding/binary"
	"unsafe"

	"github.com/yohamta/donburi"

	"snake/internal/codec"
)

// Snapshot is a world's whole state between two steps: every component of every
// entity, whichever twist declared it. It leaves out the last step's events and
// what the round was opened with: the seed, the tape and the rules. It never
// changes, so goroutines may share it.
type Snapshot struct {
	size      Size
	spawned   int
	decisions uint64
	entities  []savedEntity // by serial
	values    []byte        // each entity's links and components
}

type savedEntity struct {
	serial int
	*signature
}

// references are the ways in which a component may name an entity. Each is saved as the entity's
// number, from 1. One that has been removed is saved as 0, and comes back as donburi.Null or nil.
var references = []*codec.Reference[*World]{
	codec.NewReference(
		func(w *World, entity donburi.Entity) int { return numberOf(w.record(entity)) },
		func(w *World, number int) donburi.Entity { return w.numbered(number).entity }),
	codec.NewReference(
		func(_ *World, thing *Thing) int { return thing.number() },
		func(w *World, number int) *Thing { return w.numbered(number).thing }),
	codec.NewReference(
		func(_ *World, snake *Snake) int { return snake.number() },
		func(w *World, number int) *Snake { return w.numbered(number).snake() }),
	codec.NewReference(
		func(_ *World, player *Player) int { return player.number() },
		func(w *World, number int) *Player { return w.numbered(number).player }),
}

// Snapshot copies the world's state. Call it between steps.
func (w *World) Snapshot() *Snapshot {
	const usualBytes = 32 // of an entity
	w.compact()
	s := &Snapshot{size: w.Board.Size, spawned: w.spawned, decisions: w.chance.decisions, entities: make([]savedEntity, len(w.records))}
	for i, r := range w.records {
		r.number, s.entities[i] = i+1, savedEntity{r.serial, r.layout.signature}
	}
	values := make([]byte, 0, cmp.Or(w.savedBytes+w.savedBytes/8, usualBytes*len(w.records)))
	for _, r := range w.records {
		if w.isPlainSegment(r) {
			values = appendSegment(append(values, packed), r.thing)
		} else {
			values = r.layout.codec.Append(appendLinks(append(values, byCodec), r), w.valuesOf(r), w)
		}
	}
	s.values, w.savedBytes = values, len(values)
	return s
}

func (w *World) valuesOf(r *record) []unsafe.Pointer {
	if r.values == nil {
		r.values = w.findValues(r)
	}
	return r.values
}

func (w *World) findValues(r *record) []unsafe.Pointer {
	entry, values := w.store.Entry(r.entity), make([]unsafe.Pointer, len(r.layout.types))
	for i, t := range r.layout.types {
		values[i] = entry.Component(t.IComponentType)
	}
	return values
}

// appendLinks saves what a view holds besides components. See readLinks.
func appendLinks(values []byte, r *record) []byte {
	var numbers [2]int
	switch r.kind {
	case playerKind:
		numbers[0] = r.player.Snake.number()
	case headKind:
		numbers = [2]int{r.thing.Snake.Player.number(), r.thing.below.number()}
	case segmentKind, itemKind:
		numbers = [2]int{r.thing.Snake.number(), r.thing.below.number()}
	}
	return binary.AppendUvarint(binary.AppendUvarint(values, uint64(numbers[0])), uint64(numbers[1]))
}

// Bytes is about how much memory the snapshot takes.
func (s *Snapshot) Bytes() int { return cap(s.values) + 16*len(s.entities) }

// Hash sums up the whole state, looks and twists' components included. Worlds with the same
// rules and the same hash play on alike, on any machine. It may change between releases.
func (s *Snapshot) Hash() uint64 {
	hash := mix(mix(0, uint64(s.spawned)), s.decisions)
	for _, saved := range s.entities {
		hash = mix(mix(hash, uint64(saved.serial)), saved.hash)
	}
	return hashBytes(hash, s.values)
}

func hashBytes(hash uint64, data []byte) uint64 {
	for ; len(data) >= 8; data = data[8:] {
		hash = mix(hash, binary.LittleEndian.Uint64(data))
	}
	for _, b := range data {
		hash = mix(hash, uint64(b))
	}
	return hash
}

// mix multiplies by an odd constant and folds the high bits back down.
func mix(hash, value uint64) uint64 {
	hash = (hash ^ value + 1) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

func numberOf(r *record) int {
	if r == nil || r.removed {
		return 0
	}
	return r.number
}

func (t *Thing) number() int {
	if t == nil {
		return 0
	}
	return numberOf(&t.record)
}

func (s *Snake) number() int {
	if s == nil {
		return 0
	}
	return s.Head.number()
}

func (p *Player) number() int {
	if p == nil {
		return 0
	}
	return p.record.number
}
