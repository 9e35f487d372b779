package bot

import "snake/components"

// search is the scratch space of one breadth-first search at a time. Cells are
// stamped, so a search costs what it visits and not the size of the board.
type search struct {
	seen   []uint32
	stamp  uint32
	visits []visit
}

type visit struct {
	at    cell
	time  int32
	from  int32 // the visit before it on its path, or -1
	grown int32 // by the food on that path
	who   int32 // whose path it is

	damage int32 // from the ground on that path
	delay  int32 // how often the visit is still to be put off, so that drier paths come first
}

func (s *search) begin() {
	if s.stamp++; s.stamp == 0 {
		clear(s.seen)
		s.stamp = 1
	}
	s.visits = s.visits[:0]
}

func (s *search) add(next visit) {
	s.seen[next.at] = s.stamp
	s.visits = append(s.visits, next)
}

func (s *search) unvisited(at cell) bool { return at != nowhere && s.seen[at] != s.stamp }

// searchBudget is how many cells a search may visit: the more snakes, the fewer.
func (v *view) searchBudget() int { return min(4096, max(64, 16384/len(v.world.Players))) }

// findFood looks for the nearest food or errand that accept allows, by way of a first cell. It
// returns the last visit of the path, which lasts until the next search.
func (v *view) findFood(s *simSnake, first cell, budget int, accept func(visit) bool) (visit, bool) {
	search := &v.search
	search.begin()
	search.seen[s.head] = search.stamp
	search.add(v.wade(visit{at: first, time: 1, from: -1}, 0))
	health := v.health(s)
	for i := 0; i < min(budget, len(search.visits)); i++ {
		here := search.visits[i]
		if here.damage > 0 && here.damage+here.time >= health {
			continue
		}
		if here.delay > 0 {
			here.delay--
			search.add(here)
			continue
		}
		if v.ways.isErrand(here.at) && accept(here) {
			return here, true
		}
		if v.is(here.at, components.IsEdible) {
			if v.worthFetching(s, here) && accept(here) {
				return here, true
			}
			if !v.food(here.at).Edible.Shed {
				continue
			}
		}
		for _, to := range v.around(here.at) {
			if search.unvisited(to) && v.open(to, here.time+1) && !v.is(to, components.IsHazard) {
				search.add(v.wade(visit{at: to, time: here.time + 1, from: int32(i)}, here.damage))
			}
		}
	}
	return visit{}, false
}
