package bot

import "snake/components"

// This file plays moves out on the view, and takes them back.

func (v *view) let(at cell, to tenant) {
	v.lets = append(v.lets, let{at, v.tenants[at]})
	v.tenants[at] = to
}

// undo takes back all but the first so many lets.
func (v *view) undo(keep int) {
	for i := len(v.lets) - 1; i >= keep; i-- {
		v.tenants[v.lets[i].at] = v.lets[i].before
	}
	v.lets = v.lets[:keep]
}

// moment is what takes a snake's imagined future back.
type moment struct {
	who          *serpent
	head, behind cell
	grown        int32
	lets         int
}

func (v *view) remember(s *serpent) moment { return moment{s, s.head, s.behind, s.grown, len(v.lets)} }

func (v *view) restore(m moment) {
	m.who.head, m.who.behind, m.who.grown = m.head, m.behind, m.grown
	v.undo(m.lets)
}

// imagine moves a head onto a cell at a time.
func (v *view) imagine(s *serpent, to cell, time int32) {
	s.grown += v.growth(to)
	s.head, s.behind = to, s.head
	if s.solid {
		v.let(to, tenant{s.leaves(time), s.id, true})
	}
}

// follow imagines a snake along the path of the latest search, and what a meal at its end does.
func (v *view) follow(s *serpent, last visit) {
	start := len(v.lets)
	v.walk(s, last)
	if s.nature.Has(components.ReversesOnMeals) && v.tasty(last.at) && v.food(last.at).IsRaspberry() {
		v.reverse(s, last.time, start)
	}
}

func (v *view) walk(s *serpent, last visit) {
	if last.from >= 0 {
		v.walk(s, v.search.visits[last.from])
	}
	v.imagine(s, last.at, last.time)
}

// reverse makes the head and the tail change places. The body lies on the
// cells let since a point, and on what is left of its real ones.
func (v *view) reverse(s *serpent, now int32, since int) {
	if s.nature.Has(components.KeepsGrowing) {
		s.head, s.behind = v.cell(s.Tail().Position()), nowhere
		return
	}
	headOpens, tailOpens := s.leaves(now)+s.grown, int32(never)
	turn := func(at cell) {
		opens := v.opens(at)
		if opens <= now || opens > headOpens {
			return
		}
		if opens < tailOpens {
			s.head, s.behind, tailOpens = at, nowhere, opens
		}
		v.let(at, tenant{max(1, now+1+headOpens-opens-s.grown), s.id, true})
	}
	for _, walked := range v.lets[since:] {
		turn(walked.at)
	}
	for _, lain := range v.lets[s.lets[0]:s.lets[1]] {
		if !v.tenants[lain.at].imagined {
			turn(lain.at)
		}
	}
}
