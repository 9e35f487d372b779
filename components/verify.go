package components

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Verify reports the first write that bypassed the World, and names the call
// that it should have been. It visits every entity and cell, so it is for tests.
func (w *World) Verify() error {
	indexed := 0
	for _, r := range w.records {
		if r.removed {
			continue
		}
		if err := cmp.Or(w.verifyComponents(r), w.verifyCell(r.thing)); err != nil {
			return fmt.Errorf("%s: %w", r, err)
		}
		if r.thing != nil && w.Board.Contains(r.thing.position) {
			indexed++
		}
	}
	return w.Board.verify(indexed)
}

func (r *record) String() string {
	switch {
	case r.thing != nil:
		return fmt.Sprintf("the %s at %d,%d", r.kind, r.thing.position.X, r.thing.position.Y)
	case r.player != nil:
		return fmt.Sprintf("player %d", r.player.Slot)
	}
	return "the " + r.kind.String()
}

func (w *World) verifyComponents(r *record) error {
	entry := w.store.Entry(r.entity)
	if !slices.Equal(entry.Archetype().ComponentTypes(), r.layout.components) {
		return errors.New("donburi's AddComponent and RemoveComponent hide a change from queries: use components.Attach and Detach")
	}
	var current bool
	switch thing, player := r.thing, r.player; r.kind {
	case singletonsKind:
		current = w.Board == BoardType.Get(entry) && w.Beat == BeatType.Get(entry) && w.Supply == SupplyType.Get(entry) && w.Round == RoundType.Get(entry)
	case playerKind:
		current = player.Control == ControlType.Get(entry) && player.Color == ColorType.Get(entry) &&
			player.Score == ScoreType.Get(entry) && player.Life == LifeType.Get(entry) && player.Side == optional(entry, SideType)
	default:
		current = &thing.position == PositionType.Get(entry) && &thing.traits == TraitsType.Get(entry) &&
			thing.Direction == DirectionType.Get(entry) && thing.Color == ColorType.Get(entry) &&
			thing.Look == LookType.Get(entry) && thing.History == HistoryType.Get(entry) &&
			thing.Edible == optional(entry, EdibleType) && thing.Warp == optional(entry, WarpType) &&
			(r.kind != headKind || thing.Snake.Body == BodyType.Get(entry) && thing.Snake.Crash == CrashType.Get(entry))
	}
	if !current || r.values != nil && !slices.Equal(r.values, w.findValues(r)) {
		return errors.New("donburi's Set replaces a component that the World points to: write through the view, use SetValue, or for a Position use MoveItem")
	}
	return nil
}

var errMovedDirectly = errors.New("its Position was written directly, so the Board has it on another cell: use MoveItem or Place")

func (w *World) verifyCell(t *Thing) error {
	if t == nil || !w.Board.Contains(t.position) {
		return nil
	}
	for thing := range w.Board.Things(t.position) {
		if thing == t {
			return nil
		}
	}
	return errMovedDirectly
}

// verify checks the index, which should hold so many things.
func (b *Board) verify(things int) error {
	free := 0
	for i, first := range b.things {
		var traits Traits
		for thing := first; thing != nil; thing = thing.below {
			if things--; thing.position != b.Position(i) {
				return fmt.Errorf("%s: %w", &thing.record, errMovedDirectly)
			}
			traits |= thing.traits
		}
		if traits != b.traits[i] {
			return fmt.Errorf("the Traits of a thing at %v were written directly: use SetTraits", b.Position(i))
		}
		if b.free.has(i) != (first == nil && !b.sealed.has(i)) {
			return fmt.Errorf("the Board is wrong about whether %v is free", b.Position(i))
		}
		if b.free.has(i) {
			free++
		}
	}
	if things != 0 || free != b.free.count {
		return errors.New("the Board miscounts its things or its free cells")
	}
	return nil
}
