package bot

import (
	"slices"

	"snake/components"
)

var (
	directed = components.ThingsWith(components.WaysType)
	errands  = components.ThingsWith(components.ErrandType)
	claims   = components.ThingsWith(components.ClaimType)
)

// wayMap is what items' Ways, Errands and Claims say of each cell. Most rounds have none, and pay nothing for it.
type wayMap struct {
	limits   []limit // by cell
	limited  []cell  // those whose limit is not zero
	barriers uint64  // a sum of the limits on entering, to notice a change by
}

// limit is what holds for one cell. Its headings are those that are ruled out.
type limit struct {
	in, out                 components.Headings
	errand, slides, claimed bool
}

func (m *wayMap) read(v *view) {
	for _, at := range m.limited {
		m.limits[at] = limit{}
	}
	m.limited, m.barriers = m.limited[:0], 0
	for item, ways := range directed.In(v.world) {
		m.add(v, item.Position(), limit{in: components.AllHeadings &^ ways.In, out: components.AllHeadings &^ ways.Out})
	}
	for item, errand := range errands.In(v.world) {
		m.add(v, item.Position(), limit{in: components.AllHeadings &^ errand.Headings, errand: true, slides: errand.Slides})
	}
	for _, claim := range claims.In(v.world) {
		for _, at := range claim.Cells {
			m.add(v, at, limit{claimed: true})
		}
	}
}

func (m *wayMap) add(v *view, position components.Position, more limit) {
	if m.limits == nil {
		m.limits = make([]limit, v.board.Cells())
	}
	at := v.cell(position)
	old := m.limits[at]
	m.limits[at] = limit{old.in | more.in, old.out | more.out, old.errand || more.errand, old.slides || more.slides, old.claimed || more.claimed}
	m.limited = append(m.limited, at)
	if more.in != 0 {
		m.barriers = m.barriers*0x9e3779b97f4a7c15 + uint64(at)<<4 + uint64(more.in)
	}
}

func (m *wayMap) any() bool { return len(m.limited) > 0 }

func (m *wayMap) allow(from cell, heading components.Direction, to cell) bool {
	return to != nowhere && !m.limits[from].out.Has(heading) && m.letIn(to, heading)
}

func (m *wayMap) letIn(at cell, heading components.Direction) bool {
	return !m.limits[at].in.Has(heading)
}

func (m *wayMap) isErrand(at cell) bool { return m.any() && m.limits[at].errand }

// isRisky reports whether something may block a cell before a head gets there at a time, and leave it no way round.
func (v *view) isRisky(at cell, time int32) bool {
	return v.ways.any() && v.ways.limits[at].claimed && (v.occupants[at].vacatedAt > 0 || v.blockedSides(at, time) >= 2)
}

// slideAhead blocks the cell to which a head's move pushes an item.
func (v *view) slideAhead(s *simSnake, to cell) {
	if !v.ways.any() || !v.ways.limits[to].slides {
		return
	}
	if heading := slices.Index(v.adjacent[s.head][:], to); heading >= 0 && v.adjacent[to][heading] != nowhere {
		v.occupy(v.adjacent[to][heading], occupant{vacatedAt: never, snake: s.id})
	}
}

// isSteered reports whether a snake's cell decides its next move. A bot then makes no turn of its own, as a person would not.
func isSteered(w *components.World, snake *components.Snake) bool {
	return w.WaysAt(snake.Head.Position()).Out != components.AllHeadings
}
