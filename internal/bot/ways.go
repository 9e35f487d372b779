package bot

import "snake/components"

var (
	directed = components.ThingsWith(components.WaysType)
	errands  = components.ThingsWith(components.ErrandType)
)

// wayMap is the headings with which a bot may enter and leave each cell. Most rounds limit none, and pay nothing for it.
type wayMap struct {
	limits   []limit // by cell
	limited  []cell  // those whose limit is not zero
	barriers uint64  // a sum of the limits on entering, to notice a change by
}

// limit is what is ruled out on a cell. The zero value is nothing.
type limit struct {
	in, out components.Headings
	errand  bool
}

func (m *wayMap) read(v *view) {
	for _, at := range m.limited {
		m.limits[at] = limit{}
	}
	m.limited, m.barriers = m.limited[:0], 0
	for item, ways := range directed.In(v.world) {
		m.add(v, item, limit{in: components.AllHeadings &^ ways.In, out: components.AllHeadings &^ ways.Out})
	}
	for item, errand := range errands.In(v.world) {
		m.add(v, item, limit{in: components.AllHeadings &^ errand.Headings, errand: true})
	}
}

func (m *wayMap) add(v *view, item *components.Thing, more limit) {
	if m.limits == nil {
		m.limits = make([]limit, v.board.Cells())
	}
	at := v.cell(item.Position())
	old := m.limits[at]
	m.limits[at] = limit{in: old.in | more.in, out: old.out | more.out, errand: old.errand || more.errand}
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
