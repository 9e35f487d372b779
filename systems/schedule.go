package systems

import (
	"cmp"
	"slices"

	"snake/components"
)

// Schedule runs systems in the order of their phases.
type Schedule struct {
	systems []System
	input   []System
	rest    []System // of a move: from Steer to Judge
	further []System // all of a further move
}

// NewSchedule orders the systems by phase, and otherwise as listed.
func NewSchedule(systems []System) *Schedule {
	s := &Schedule{systems: slices.Clone(systems)}
	slices.SortStableFunc(s.systems, func(a, b System) int { return cmp.Compare(a.Phase, b.Phase) })
	s.input, s.rest = s.phases(Input, Input), s.phases(Steer, Judge)
	s.further = slices.DeleteFunc(slices.Clone(s.phases(Input, Judge)), func(system System) bool { return system.OncePerStep })
	return s
}

// With is a schedule with more systems, each after those of its phase.
func (s *Schedule) With(more ...System) *Schedule { return NewSchedule(slices.Concat(s.systems, more)) }

// Open starts a round on a world that has its players. If arrange is not nil it
// runs after Setup, to place things that the systems would otherwise place.
func (s *Schedule) Open(w *components.World, arrange func()) {
	w.BeginStep()
	defer w.EndStep()
	run(w, s.phases(Setup, Setup))
	if arrange != nil {
		arrange()
	}
	run(w, s.phases(Respawn, Judge))
	if w.Round.Over() {
		run(w, s.phases(Finish, Finish))
	}
}

// Step plays one beat: a move of all snakes, then any further moves of those with a Pace.
func (s *Schedule) Step(w *components.World, commands []components.Command) {
	w.BeginStep()
	defer w.EndStep()
	wasOver := w.Round.Over()
	w.Round.Step++
	w.Round.Elapsed += w.Beat.Interval
	w.Commands, w.Events = commands, w.Events[:0]

	run(w, s.input)
	if paced.Count(w) > 0 {
		beginPacedStep(w)
	}
	run(w, s.rest)
	if paced.Count(w) > 0 {
		s.playFurtherMoves(w)
	}

	if w.Round.Over() && !wasOver {
		run(w, s.phases(Finish, Finish))
	}
}

// phases is the systems from one phase to another.
func (s *Schedule) phases(first, last Phase) []System {
	start := func(phase Phase) int {
		i, _ := slices.BinarySearchFunc(s.systems, phase, func(s System, phase Phase) int { return cmp.Compare(s.Phase, phase) })
		return i
	}
	return s.systems[start(first):start(last+1)]
}

func run(w *components.World, systems []System) {
	for i := range systems {
		systems[i].Run(w)
	}
}
