package bot

import "snake/components"

// This file simulates moves on the view, and undoes them.

func (v *view) occupy(at cell, to occupant) {
	v.undoLog = append(v.undoLog, undoEntry{at, v.occupants[at]})
	v.occupants[at] = to
}

// undo reverts the changes to occupants until keep entries are left in the log.
func (v *view) undo(keep int) {
	for i := len(v.undoLog) - 1; i >= keep; i-- {
		v.occupants[v.undoLog[i].at] = v.undoLog[i].before
	}
	v.undoLog = v.undoLog[:keep]
}

// savepoint is a snake's state before simulated moves, for restore to return to.
type savepoint struct {
	who          *simSnake
	head, behind cell
	grown        int32
	logLength    int
}

func (v *view) save(s *simSnake) savepoint {
	return savepoint{s, s.head, s.behind, s.grown, len(v.undoLog)}
}

func (v *view) restore(m savepoint) {
	m.who.head, m.who.behind, m.who.grown = m.head, m.behind, m.grown
	v.undo(m.logLength)
}

// simulateMove moves a head onto a cell at a time.
func (v *view) simulateMove(s *simSnake, to cell, time int32) {
	s.grown += v.growth(to)
	v.slideAhead(s, to)
	s.head, s.behind = to, s.head
	if s.solid {
		v.occupy(to, occupant{vacatedAt: s.vacatedAt(time), snake: s.id, simulated: true})
	}
}

// simulatePath moves a snake along the path of the latest search, and applies a meal at its end.
func (v *view) simulatePath(s *simSnake, last visit) {
	start := len(v.undoLog)
	v.simulateSteps(s, last)
	if s.nature.Has(components.ReversesOnMeals) && v.hasGoodFood(last.at) && v.food(last.at).IsRaspberry() {
		v.reverse(s, last.time, start)
	}
}

func (v *view) simulateSteps(s *simSnake, last visit) {
	if last.from >= 0 {
		v.simulateSteps(s, v.search.visits[last.from])
	}
	v.simulateMove(s, last.at, last.time)
}

// reverse makes the head and the tail change places. The body lies on the
// cells logged from index since on, and on those of its real cells that remain.
func (v *view) reverse(s *simSnake, now int32, since int) {
	if s.nature.Has(components.KeepsGrowing) {
		s.head, s.behind = v.cell(s.Tail().Position()), nowhere
		return
	}
	headOpens, tailOpens := s.vacatedAt(now)+s.grown, int32(never)
	turn := func(at cell) {
		opens := v.freeAt(at)
		if opens <= now || opens > headOpens {
			return
		}
		if opens < tailOpens {
			s.head, s.behind, tailOpens = at, nowhere, opens
		}
		v.occupy(at, occupant{vacatedAt: max(1, now+1+headOpens-opens-s.grown), snake: s.id, simulated: true})
	}
	for _, walked := range v.undoLog[since:] {
		turn(walked.at)
	}
	for _, original := range v.undoLog[s.bodyEntries[0]:s.bodyEntries[1]] {
		if !v.occupants[original.at].simulated {
			turn(original.at)
		}
	}
}
