package components

// This file is the only code that writes the Board's index of things by cell.

func (b *Board) add(thing *Thing) {
	at := thing.position
	if !b.Contains(at) {
		return
	}
	i := b.Index(at)
	thing.below, b.things[i] = b.things[i], thing
	b.traits[i] |= thing.traits
	b.free.set(i, false)
	if thing.changesPaths() {
		b.noteChange(thing)
	}
}

func (b *Board) remove(thing *Thing) {
	at := thing.position
	if !b.Contains(at) {
		return
	}
	i := b.Index(at)
	if b.things[i] == thing && thing.below == nil { // as in nearly every move
		b.things[i], b.traits[i] = nil, 0
		b.free.set(i, !b.sealed.has(i))
	} else {
		b.unlink(i, thing)
	}
	if thing.changesPaths() {
		b.noteChange(thing)
	}
}

func (b *Board) unlink(i int, thing *Thing) {
	link := &b.things[i]
	for ; *link != thing; link = &(*link).below {
		if *link == nil {
			panic(notIndexed(thing))
		}
	}
	*link, thing.below = thing.below, nil
	b.refresh(i)
}

func notIndexed(thing *Thing) string {
	if thing.record.removed {
		return "components: " + thing.record.String() + " has been removed: ask w.Exists first"
	}
	return "components: " + thing.record.String() + ": " + errMovedDirectly.Error()
}

func (t *Thing) changesPaths() bool { return t.Is(IsWarp) || t.IsWall() }

func (b *Board) noteChange(thing *Thing) {
	b.pathChanged(PathChange{At: thing.position, Entity: thing.Entity, Edible: thing.Edible != nil})
}

func (b *Board) refresh(i int) {
	var traits Traits
	for thing := b.things[i]; thing != nil; thing = thing.below {
		traits |= thing.traits
	}
	b.traits[i] = traits
	b.free.set(i, b.things[i] == nil && !b.sealed.has(i))
}

// forget empties a thing's cell, until rebuild.
func (b *Board) forget(thing *Thing) {
	if at := thing.position; b.Contains(at) {
		b.things[b.Index(at)], b.traits[b.Index(at)] = nil, 0
	}
}

// rebuild indexes restored things, whose chains are already linked.
func (b *Board) rebuild(records []*record) {
	b.free.reset(b.Cells(), b.sealed)
	for _, r := range records {
		if r.thing == nil || !b.Contains(r.thing.position) {
			continue
		}
		if i := b.Index(r.thing.position); r.thing.leadsTo(b.things[i]) {
			b.things[i] = r.thing
			b.refresh(i)
		}
	}
}

// leadsTo reports whether the chain from t comes to the other thing. Every chain ends in nil.
func (t *Thing) leadsTo(other *Thing) bool {
	for t != other && t != nil {
		t = t.below
	}
	return t == other
}
