package bot

import (
	"slices"

	"snake/components"
)

// threatened reports whether a head that s would not survive may enter a cell in this step.
func (v *view) threatened(s *simSnake, at cell) bool {
	for i := range v.snakes {
		other := &v.snakes[i]
		if other != s && v.mayEnter(other, at) && !s.beats(other) && !v.world.Passes(s.Snake, other.Head) {
			return true
		}
	}
	return false
}

// mayEnter reports whether a head can get to a cell in this step, at the pace that it has.
func (v *view) mayEnter(s *simSnake, at cell) bool {
	return slices.Contains(s.reach[:], at) || s.canHurry && s.Player.Control.Holding && v.reachesInTwo(s, at)
}

// tailMayStay reports whether a cell holds the tail of another snake that could
// eat in this step, and so stay.
func (v *view) tailMayStay(s *simSnake, at cell) bool {
	occupant := v.occupants[at]
	if occupant.vacatedAt == 0 || occupant.snake == s.id || v.freeTo(s, at) == 0 {
		return false
	}
	other := &v.snakes[occupant.snake]
	var moves [4]exit
	for _, move := range v.exits(other, 1, moves[:0]) {
		if v.growth(move.to) > 0 {
			return true
		}
	}
	return false
}

// hazardsAhead is the fewest hazards that a snake must cross in so many moves, by way of a cell.
func (v *view) hazardsAhead(s *simSnake, at cell, time int32, moves int) int {
	here := 0
	if v.is(at, components.IsHazard) {
		here = 1
	}
	if moves == 1 {
		return here
	}
	defer v.restore(v.save(s))
	v.simulateMove(s, at, time)
	var buffer [4]exit
	exits, fewest := v.exits(s, time+1, buffer[:0]), 0
	for i, move := range exits {
		if ahead := v.hazardsAhead(s, move.to, time+1, moves-1); i == 0 || ahead < fewest {
			fewest = ahead
		}
		if fewest == 0 {
			break
		}
	}
	return here + fewest
}
