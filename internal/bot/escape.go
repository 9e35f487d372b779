package bot

import "slices"

// spareMoves is the margin that keeps an escape open even if new food on it makes the snake grow.
const spareMoves = 3

// escape is how safely a snake can get out of where it is.
type escape uint8

const (
	noEscape    escape = iota
	riskyEscape        // only through a cell that something may block first
	tightEscape        // behind its own tail, with no move to spare
	safeEscape         // the same with moves to spare, or more room than it asked for
)

// room is what a snake has ahead of it.
type room struct {
	escape escape
	cells  int32 // unless the escape is safe: how many it can reach,
	wait   int32 // and in how many moves a blocked cell beside them is first free
}

// roomFor floods out from a head that reached its cell at a time. A snake
// that can get to a cell of its own body as the tail leaves can go round for ever.
// New food may be on any cell that it enters after the time since.
func (v *view) roomFor(s *simSnake, since, now int32, enough int) room {
	sure, metRisk := v.flood(s, since, now, enough, false)
	if sure.escape == safeEscape || !metRisk {
		return sure
	}
	hoped, _ := v.flood(s, since, now, enough, true)
	hoped.escape = max(sure.escape, min(hoped.escape, riskyEscape))
	return hoped
}

// flood is roomFor, with or without the risky cells. metRisk reports whether it left one out.
func (v *view) flood(s *simSnake, since, now int32, enough int, takesRisks bool) (_ room, metRisk bool) {
	search := &v.search
	search.begin()
	search.add(visit{at: s.head, time: now})
	best, firstOpening := noEscape, min(never, v.freeAt(s.head)) // with room to turn round, it can leave the way it came
	for i := 0; i < len(search.visits); i++ {
		if len(search.visits) > enough {
			return room{escape: safeEscape}, metRisk
		}
		here := search.visits[i]
		time := here.time + 1
		for _, to := range v.around(here.at) {
			if !search.unvisited(to) || i == 0 && to == s.behind {
				continue
			}
			opens := v.freeAt(to)
			own := opens > now && v.occupants[to].vacatedAt > 0 && v.occupants[to].snake == s.id
			if own {
				opens += here.grown
			}
			switch {
			case opens > time:
				firstOpening = min(firstOpening, opens)
			case !takesRisks && v.isRisky(to, time):
				metRisk = true
			case !own:
				search.add(visit{at: to, time: time, grown: here.grown + v.growth(to)})
			case time-opens >= min(spareMoves, here.time-since-here.grown):
				return room{escape: safeEscape}, metRisk
			default:
				best = tightEscape
			}
		}
	}
	return room{best, int32(len(search.visits) - 1), firstOpening - now}, metRisk
}

// roomAfter is the room that a first move leaves, as far as a search within the budget shows.
func (v *view) roomAfter(s *simSnake, first cell, enough, budget int) room {
	defer v.restore(v.save(s))
	v.simulateMove(s, first, 1)
	return v.findEscape(s, 1, 1, enough, &budget)
}

// findEscape is roomFor for a snake that may wind about until a blocked cell is free. It tries
// moves until its budget is spent, in an order that will be the same after the first is made.
func (v *view) findEscape(s *simSnake, since, now int32, enough int, budget *int) room {
	here := v.roomFor(s, since, now, enough)
	if here.escape == safeEscape || here.cells+1 < here.wait {
		return here
	}
	var moves [4]exit
	exits := v.exits(s, now+1, moves[:0])
	slices.SortFunc(exits, func(a, b exit) int {
		return 4*(v.blockedSides(b.to, now+1)-v.blockedSides(a.to, now+1)) + int(a.heading) - int(b.heading)
	})
	for _, move := range exits {
		if *budget <= 0 || here.escape == safeEscape {
			break
		}
		*budget -= int(here.cells) + 8
		before, atBest := v.save(s), safeEscape
		if v.isRisky(move.to, now+1) {
			atBest = riskyEscape
		}
		v.simulateMove(s, move.to, now+1)
		here.escape = max(here.escape, min(atBest, v.findEscape(s, since, now+1, enough, budget).escape))
		v.restore(before)
	}
	return here
}

// blockedSides counts the sides of a cell that are shut to a head on it at a time.
// Keeping to such cells leaves the open space in one piece.
func (v *view) blockedSides(at cell, time int32) int {
	sides := 0
	for _, to := range v.around(at) {
		if !v.open(to, time+1) {
			sides++
		}
	}
	return sides
}
