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

func (s *search) fresh(at cell) bool { return at != nowhere && s.seen[at] != s.stamp }

// effort is how many cells a search may visit: the more snakes, the fewer.
func (v *view) effort() int { return min(4096, max(128, 16384/len(v.world.Players))) }

// forage looks for the nearest food that suits, by way of a first cell. It
// returns the last visit of the path, which lasts until the next search.
func (v *view) forage(s *serpent, first cell, effort int, suits func(visit) bool) (visit, bool) {
	search := &v.search
	search.begin()
	search.seen[s.head] = search.stamp
	search.add(visit{at: first, time: 1, from: -1})
	for i := 0; i < min(effort, len(search.visits)); i++ {
		here := search.visits[i]
		if v.is(here.at, components.IsEdible) {
			if v.tasty(here.at) && suits(here) {
				return here, true
			}
			continue
		}
		for _, heading := range components.Directions {
			if to := v.next(here.at, heading); search.fresh(to) && v.open(to, here.time+1) {
				search.add(visit{at: to, time: here.time + 1, from: int32(i)})
			}
		}
	}
	return visit{}, false
}

// follow imagines a snake along the path that forage has just found.
func (v *view) follow(s *serpent, last visit) {
	if last.from >= 0 {
		v.follow(s, v.search.visits[last.from])
	}
	v.imagine(s, last.at, last.time)
}

// room is what a snake has ahead of it.
type room struct {
	endless bool  // it can get behind its own tail, or has all the cells it asked for
	cells   int32 // otherwise it is shut in so many cells,
	wait    int32 // whose first door opens after so many moves
}

// roomFor floods out from a head that reached its cell at a time.
func (v *view) roomFor(s *serpent, now int32, enough int) room {
	search := &v.search
	search.begin()
	search.add(visit{at: s.head, time: now})
	door := int32(never)
	for i := 0; i < len(search.visits); i++ {
		if len(search.visits) > enough {
			return room{endless: true}
		}
		here := search.visits[i]
		for _, heading := range components.Directions {
			to, time := v.next(here.at, heading), here.time+1
			if !search.fresh(to) || i == 0 && to == s.behind {
				continue
			}
			opens := v.opens(to)
			own := opens > now && v.tenants[to].leaves > 0 && v.tenants[to].serpent == s.id
			if own {
				opens += here.grown
			}
			switch {
			case opens > time:
				door = min(door, opens)
			case !v.open(to, time):
			case own:
				return room{endless: true}
			default:
				search.add(visit{at: to, time: time, grown: here.grown + v.growth(to)})
			}
		}
	}
	return room{cells: int32(len(search.visits) - 1), wait: door - now}
}

// roomAfter is the room that a first move leaves.
func (v *view) roomAfter(s *serpent, first cell, enough int) room {
	defer v.restore(v.remember(s))
	v.imagine(s, first, 1)
	return v.roomFor(s, 1, enough)
}
