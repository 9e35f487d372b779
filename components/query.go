package components

import (
	"iter"
	"sync/atomic"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

// View is the types through which systems see entities.
type View interface{ Thing | Snake | Player }

// Query selects entities by their components, as a donburi.Query does, and gives
// their views. Each world caches its own matches, so a query allocates nothing.
// They come oldest first, whatever has been removed or restored in between.
type Query[V View] struct {
	index  int // in World.caches
	filter filter.LayoutFilter
}

var queryCount atomic.Int32

// NewQuery declares a query with any of donburi's filters. Call it in a
// package-level variable. A query for Snakes tests the components of heads.
func NewQuery[V View](selects filter.LayoutFilter) *Query[V] {
	return newQuery[V](filter.And(selects, filter.Not(filter.Contains(VacantTag))))
}

func newQuery[V View](selects filter.LayoutFilter) *Query[V] {
	return &Query[V]{index: int(queryCount.Add(1)) - 1, filter: selects}
}

// In runs over a world's matches. The loop may spawn, remove, attach and detach:
// it never visits what has stopped matching, nor what it has spawned itself.
func (q *Query[V]) In(w *World) iter.Seq[*V] {
	return func(yield func(*V) bool) {
		// Every system runs this in every step, so the usual path makes no call.
		c := q.cached(w)
		if c == nil {
			c = q.fillCache(w, nil)
		}
		for i, newest := 0, w.spawned; i < len(c.rows) && c.rows[i].serial < newest; {
			serial := c.rows[i].serial
			if !yield(c.rows[i].view) {
				return
			}
			if i < len(c.rows) && c.rows[i].serial == serial {
				i++
			} else { // the loop has moved the rows
				i = c.search(serial + 1)
			}
		}
	}
}

// Count is the number of a world's matches.
func (q *Query[V]) Count(w *World) int { return len(q.cacheIn(w).rows) }

// First is a world's oldest match, or nil.
func (q *Query[V]) First(w *World) *V {
	if rows := q.cacheIn(w).rows; len(rows) > 0 {
		return rows[0].view
	}
	return nil
}

// ValueQuery is a Query that also gives one component of each match.
type ValueQuery[V View, T any] struct {
	*Query[V]
	component *donburi.ComponentType[T]
}

// ThingsWith selects the things that have a component and pass any further filters.
func ThingsWith[T any](component *donburi.ComponentType[T], more ...filter.LayoutFilter) ValueQuery[Thing, T] {
	return newValueQuery[Thing](component, more)
}

// SnakesWith selects the snakes whose head has a component and passes any further filters.
func SnakesWith[T any](component *donburi.ComponentType[T], more ...filter.LayoutFilter) ValueQuery[Snake, T] {
	return newValueQuery[Snake](component, more)
}

// PlayersWith selects the players that have a component and pass any further filters.
func PlayersWith[T any](component *donburi.ComponentType[T], more ...filter.LayoutFilter) ValueQuery[Player, T] {
	return newValueQuery[Player](component, more)
}

func newValueQuery[V View, T any](component *donburi.ComponentType[T], more []filter.LayoutFilter) ValueQuery[V, T] {
	return ValueQuery[V, T]{NewQuery[V](filter.And(filter.Contains(component), filter.And(more...))), component}
}

// In is Query.In, with each match's component.
func (q ValueQuery[V, T]) In(w *World) iter.Seq2[*V, *T] {
	return func(yield func(*V, *T) bool) {
		for view := range q.Query.In(w) {
			if !yield(view, q.component.Get(w.store.Entry(entityOf(view)))) {
				return
			}
		}
	}
}
