package components

import "slices"

// Situation sums up how things stand, and leaves out how and when they came to: the clocks, the looks,
// the gauges, which way a tail came, and which entity is which. It covers every component that a twist has attached.
// Under rules that ask neither the time nor chance, worlds with the same sum play on alike.
func (w *World) Situation() uint64 {
	w.compact()
	for i, r := range w.records {
		r.number = i + 1 // for components that name entities
	}
	var sum uint64 // so that the order of entities does not count
	for _, r := range w.records {
		hash := w.attachedHash(r)
		switch r.kind {
		case playerKind:
			hash = mixAll(hash, r.player.Slot, r.player.Score.Points, r.player.Life.Left)
		case headKind:
			snake := r.thing.Snake
			hash = mixAll(hash, snake.Player.Slot, int(snake.Body.Entered), snake.Body.Owed)
			for part := range snake.Parts() {
				hash = part.mixInto(hash, part == snake.Head || part != snake.Tail())
			}
		case segmentKind:
			if hash == 0 {
				continue // its head has it
			}
			hash = r.thing.mixInto(hash, true)
		case itemKind:
			hash = r.thing.mixInto(hash, true)
		}
		sum += mix(hash, uint64(r.kind))
	}
	return sum
}

// attachedHash sums up the components that an entity has beyond those of its kind. It is 0 if there are none.
func (w *World) attachedHash(r *record) (hash uint64) {
	if len(r.layout.types) == len(baseSets[r.kind]) {
		return 0
	}
	values := w.valuesOf(r)
	for i, t := range r.layout.types {
		if !slices.Contains(baseSets[r.kind], t.IComponentType) {
			w.scratch = t.codec.Append(w.scratch[:0], values[i:i+1], w)
			hash = hashBytes(hash, w.scratch)
		}
	}
	return mix(hash, r.layout.hash)
}

func (t *Thing) mixInto(hash uint64, withHeading bool) uint64 {
	value := uint64(uint16(t.position.X))<<48 | uint64(uint16(t.position.Y))<<32 | uint64(t.traits)<<8
	if withHeading {
		value |= uint64(*t.Direction)
	}
	return mix(hash, value)
}

func mixAll(hash uint64, values ...int) uint64 {
	for _, value := range values {
		hash = mix(hash, uint64(value))
	}
	return hash
}
