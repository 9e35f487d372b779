package components

import (
	"slices"
	"sort"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

// cache is one query's matches in one world. The world updates it as entities and components come and go.
type cache interface {
	matches(l *layout) bool
	add(r *record)
	remove(r *record)
}

type viewCache[V View] struct {
	filter filter.LayoutFilter
	rows   []row[V] // by serial
	list   *[]*V    // a field of the World that shows the rows, or nil
}

type row[V View] struct {
	serial int
	view   *V
}

// cached is nil until the query has run in the world.
func (q *Query[V]) cached(w *World) (c *viewCache[V]) {
	if q.index < len(w.caches) {
		c, _ = w.caches[q.index].(*viewCache[V])
	}
	return c
}

func (q *Query[V]) cacheIn(w *World) *viewCache[V] {
	if c := q.cached(w); c != nil {
		return c
	}
	return q.fillCache(w, nil)
}

// fillCache runs a query for the first time in a world.
func (q *Query[V]) fillCache(w *World, list *[]*V) *viewCache[V] {
	c := &viewCache[V]{filter: q.filter, list: list}
	for len(w.caches) <= q.index {
		w.caches = append(w.caches, nil)
	}
	w.caches[q.index] = c
	var matching []int
	for archetype, l := range w.layouts {
		if l != nil && c.matches(l) {
			l.queries, matching = append(l.queries, c), append(matching, archetype)
		}
	}
	// Going by archetype spares a query for heads a visit to every wall and segment.
	var found []*record
	for _, archetype := range matching {
		for _, entity := range w.store.Archetypes()[archetype].Entities() {
			if r := w.record(entity); !r.removed {
				found = append(found, r)
			}
		}
	}
	slices.SortFunc(found, bySerial)
	for _, r := range found {
		c.add(r)
	}
	return c
}

func bySerial(a, b *record) int { return a.serial - b.serial }

func (c *viewCache[V]) matches(l *layout) bool {
	var hasView bool
	switch any((*V)(nil)).(type) {
	case *Player:
		hasView = l.kind == playerKind
	case *Snake:
		hasView = l.kind == headKind
	case *Thing:
		hasView = l.kind >= headKind
	}
	return hasView && c.filter.MatchesLayout(l.components)
}

func viewOf[V View](r *record) (view *V) {
	switch view := any(&view).(type) {
	case **Player:
		*view = r.player
	case **Snake:
		*view = r.thing.Snake
	case **Thing:
		*view = r.thing
	}
	return view
}

func entityOf[V View](view *V) (entity donburi.Entity) {
	switch view := any(view).(type) {
	case *Player:
		entity = view.Entity
	case *Snake:
		entity = view.Head.Entity
	case *Thing:
		entity = view.Entity
	}
	return entity
}

func (c *viewCache[V]) add(r *record) {
	i, view := c.search(r.serial), viewOf[V](r)
	c.rows = slices.Insert(c.rows, i, row[V]{r.serial, view})
	if c.list != nil {
		*c.list = slices.Insert(*c.list, i, view)
	}
}

func (c *viewCache[V]) remove(r *record) {
	i := c.search(r.serial)
	c.rows = deleteAt(c.rows, i)
	if c.list != nil {
		*c.list = deleteAt(*c.list, i)
	}
}

// search is the first row whose serial is not below the given one.
func (c *viewCache[V]) search(serial int) int {
	return sort.Search(len(c.rows), func(i int) bool { return c.rows[i].serial >= serial })
}

// deleteAt keeps the order. It closes the gap from the nearer end, so that
// removing the oldest or the newest of a long list is quick.
func deleteAt[T any](list []T, i int) []T {
	if i >= len(list)/2 {
		return slices.Delete(list, i, i+1)
	}
	copy(list[1:], list[:i])
	clear(list[:1])
	return list[1:]
}
