package components

import (
	"encoding/binary"
	"math"
)

// Most entities are segments with nothing attached and no Look. A Snapshot packs each of those into
// two words, which is several times quicker than their codec. A byte before every entity says which it is.
const (
	byCodec byte = iota
	packed

	numberBits = 20 // of a packed link to another entity
	numberMask = 1<<numberBits - 1
)

// isPlainSegment reports whether appendSegment loses nothing of an entity.
func (w *World) isPlainSegment(r *record) bool {
	if r.kind != segmentKind || len(r.layout.types) != len(baseSets[segmentKind]) || len(w.records) > numberMask {
		return false
	}
	t := r.thing
	return t.look == Look{} && t.history == History{Born: t.history.Born} && uint64(t.history.Born) <= math.MaxInt32 &&
		uint(t.position.X|t.position.Y) <= math.MaxUint16
}

func appendSegment(values []byte, t *Thing) []byte {
	place := uint64(t.position.X)<<48 | uint64(t.position.Y)<<32 | uint64(t.history.Born)
	rest := uint64(t.direction)<<56 | uint64(t.color)<<48 | uint64(t.traits)<<40 | uint64(t.Snake.number())<<numberBits | uint64(t.below.number())
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(values, place), rest)
}

func (w *World) readSegment(values []byte, t *Thing) []byte {
	place, rest := binary.LittleEndian.Uint64(values), binary.LittleEndian.Uint64(values[8:])
	t.position, t.history = Position{X: int(place >> 48), Y: int(uint16(place >> 32))}, History{Born: int(uint32(place))}
	t.direction, t.color, t.traits, t.look = Direction(rest>>56), Color(rest>>48), Traits(rest>>40), Look{}
	t.Snake, t.below = w.numbered(int(rest>>numberBits&numberMask)).snake(), w.numbered(int(rest&numberMask)).thing
	return values[16:]
}
