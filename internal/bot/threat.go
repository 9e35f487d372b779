package bot

import (
	"slices"

	"snake/components"
)

// threatened reports whether a head that s would not survive may enter a cell in this step.
func (v *view) threatened(s *serpent, at cell) bool {
	for i := range v.serpents {
		other := &v.serpents[i]
		if slices.Contains(other.reach[:], at) && other != s && !s.beats(other) {
			return true
		}
	}
	return false
}

// mayLinger reports whether a cell holds the tail of another snake that could
// eat in this step, and so stay.
func (v *view) mayLinger(s *serpent, at cell) bool {
	tenant := v.tenants[at]
	if tenant.leaves == 0 || tenant.serpent == s.id {
		return false
	}
	other := &v.serpents[tenant.serpent]
	var moves [4]exit
	for _, move := range v.exits(other, 1, moves[:0]) {
		if v.growth(move.to) > 0 {
			return true
		}
	}
	return false
}

// hazardsAhead is the fewest hazards that a snake must cross in so many moves, by way of a cell.
func (v *view) hazardsAhead(s *serpent, at cell, time int32, moves int) int {
	here := 0
	if v.is(at, components.IsHazard) {
		here = 1
	}
	if moves == 1 {
		return here
	}
	defer v.restore(v.remember(s))
	v.imagine(s, at, time)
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
