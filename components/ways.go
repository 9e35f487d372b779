package components

// Headings is a set of directions.
type Headings uint8

// AllHeadings holds all four.
const AllHeadings Headings = 1<<len(Directions) - 1

// Only is the set of this one heading.
func (d Direction) Only() Headings { return 1 << d }

// Has reports whether a heading is in the set.
func (h Headings) Has(heading Direction) bool { return h&heading.Only() != 0 }

// Ways limits the headings with which a head crosses an item's cell.
type Ways struct {
	// In is the headings that may enter. With any other, the item is as solid as a wall.
	In Headings
	// Out is the headings with which a head will leave. The twist that limits them does the steering.
	Out Headings
}

// WaysType is the Ways component. SetWays attaches it.
var WaysType = NewType[Ways]()

// SetWays gives an item Ways, and the trait IsDirected.
func (w *World) SetWays(item *Thing, ways Ways) {
	Attach(w, item.Entity, WaysType, ways)
	if !item.Is(IsDirected) {
		w.SetTraits(item, item.Traits()|IsDirected)
	}
}

// ClearWays undoes SetWays.
func (w *World) ClearWays(item *Thing) {
	w.SetTraits(item, item.Traits()&^IsDirected)
	Detach(w, item.Entity, WaysType)
}

// WaysAt is the ways that all the things on a cell allow.
func (w *World) WaysAt(at Position) Ways {
	allowed := Ways{In: AllHeadings, Out: AllHeadings}
	for thing := range w.Board.Things(at) {
		if thing.Is(IsDirected) {
			ways := Get(w, thing.Entity, WaysType)
			allowed.In, allowed.Out = allowed.In&ways.In, allowed.Out&ways.Out
		}
	}
	return allowed
}

// Bars reports whether a thing's Ways shut its cell to a heading.
func (w *World) Bars(thing *Thing, heading Direction) bool {
	return thing.Is(IsDirected) && !Get(w, thing.Entity, WaysType).In.Has(heading)
}

// Barred reports whether anything on a cell Bars a heading.
func (w *World) Barred(at Position, heading Direction) bool {
	return w.Board.Traits(at).Has(IsDirected) && !w.WaysAt(at).In.Has(heading)
}
