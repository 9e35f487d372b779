package bot

import "snake/components"

// threats counts the other heads that may enter a cell in this step and that s would not survive.
func (v *view) threats(s *serpent, at cell) int {
	count := 0
	for i := range v.serpents {
		other := &v.serpents[i]
		if other.Player != s.Player && other.head != nowhere && !s.beats(other) && v.leadsTo(other.head, at) {
			count++
		}
	}
	return count
}

func (v *view) leadsTo(from, to cell) bool {
	for _, heading := range components.Directions {
		if v.next(from, heading) == to {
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
