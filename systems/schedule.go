package systems

import (
	"cmp"
	"slices"

	"snake/components"
)

// Schedule runs systems in the order of their phases.
type Schedule struct {
	systems []System
	step    []System // all but Setup
}

// NewSchedule orders the systems by phase, and otherwise as listed.
func NewSchedule(systems []System) Schedule {
	sorted := slices.Clone(systems)
	slices.SortStableFunc(sorted, func(a, b System) int { return cmp.Compare(a.Phase, b.Phase) })
	step := sorted
	for len(step) > 0 && step[0].Phase == Setup {
		step = step[1:]
	}
	return Schedule{systems: sorted, step: step}
}

// Open starts a round on a world that has its players. If arrange is not nil it
// runs after Setup, to place things that the systems would otherwise place.
func (s Schedule) Open(w *components.World, arrange func()) {
	s.run(w, Setup)
	if arrange != nil {
		arrange()
	}
	s.run(w, Respawn)
	s.run(w, Judge)
	w.Sweep()
}

// Step plays one beat.
func (s Schedule) Step(w *components.World, commands []components.Command) {
	w.Round.Step++
	w.Round.Elapsed += w.Beat.Interval
	w.Commands, w.Events = commands, w.Events[:0]
	for _, system := range s.step {
		system.Run(w)
	}
	w.Sweep()
}

func (s Schedule) run(w *components.World, phase Phase) {
	for _, system := range s.systems {
		if system.Phase == phase {
			system.Run(w)
		}
	}
}
