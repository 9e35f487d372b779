package bot

import (
	"slices"

	"snake/components"
)

// slack is how many moves to spare make a way out proof against new food on it.
const slack = 3

// way is how good a way out is.
type way uint8

const (
	shut  way = iota
	tight     // behind its own tail, with no move to spare
	sure      // the same with moves to spare, or more room than it asked for
)

// room is what a snake has ahead of it.
type room struct {
	way   way
	cells int32 // unless the way is sure: how many it can reach,
	wait  int32 // and in how many moves their first door opens
}

// roomFor floods out from a head that reached its cell at a time. A snake
// that can get to a cell of its own body as the tail leaves can go round for ever.
// New food may be on any cell that it enters after the time since.
func (v *view) roomFor(s *serpent, since, now int32, enough int) room {
	search := &v.search
	search.begin()
	search.add(visit{at: s.head, time: now})
	best, door := shut, min(never, v.opens(s.head)) // with room to turn round, it can leave the way it came
	for i := 0; i < len(search.visits); i++ {
		if len(search.visits) > enough {
			return room{way: sure}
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
			case !own:
				search.add(visit{at: to, time: time, grown: here.grown + v.growth(to)})
			case time-opens >= min(slack, here.time-since-here.grown):
				return room{way: sure}
			default:
				best = tight
			}
		}
	}
	return room{best, int32(len(search.visits) - 1), door - now}
}

// roomAfter is the room that a first move leaves, as far as the effort shows.
func (v *view) roomAfter(s *serpent, first cell, enough, effort int) room {
	defer v.restore(v.remember(s))
	v.imagine(s, first, 1)
	return v.coil(s, 1, 1, enough, &effort)
}

// coil is roomFor for a snake that may wind about until a door opens. It tries
// moves until its effort is spent, in an order that will be the same after the first is made.
func (v *view) coil(s *serpent, since, now int32, enough int, effort *int) room {
	here := v.roomFor(s, since, now, enough)
	if here.way == sure || here.cells+1 < here.wait {
		return here
	}
	var moves [4]exit
	exits := v.exits(s, now+1, moves[:0])
	slices.SortFunc(exits, func(a, b exit) int {
		return 4*(v.snugness(b.to, now+1)-v.snugness(a.to, now+1)) + int(a.heading) - int(b.heading)
	})
	for _, move := range exits {
		if *effort <= 0 || here.way == sure {
			break
		}
		*effort -= int(here.cells) + 8
		before := v.remember(s)
		v.imagine(s, move.to, now+1)
		here.way = max(here.way, v.coil(s, since, now+1, enough, effort).way)
		v.restore(before)
	}
	return here
}

// snugness counts the sides of a cell that are shut to a head on it at a time.
// Keeping to such cells leaves the open space in one piece.
func (v *view) snugness(at cell, time int32) int {
	sides := 0
	for _, heading := range components.Directions {
		if !v.open(v.next(at, heading), time+1) {
			sides++
		}
	}
	return sides
}
