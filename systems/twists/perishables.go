package twists

import (
	"slices"
	"sort"
	"time"

	"snake/components"
	"snake/systems"
)

// lastCall is how long an item shows that it is about to go.
const lastCall = 2 * time.Second

// perishables are items that go away by themselves. A step looks only at those that are due.
type perishables struct {
	badge      components.Badges // worn in the last moments
	fade, gone agenda
}

// add gives an item so many more steps.
func (p *perishables) add(w *components.World, item *components.Thing, steps int) {
	w.SetTraits(item, item.Traits()|components.IsFleeting)
	p.fade.add(w.Round.Step+max(steps/2, steps-w.Beat.Steps(lastCall)), item)
	p.gone.add(w.Round.Step+steps, item)
}

// ageing is the system that badges the items, and then removes them.
func (p *perishables) ageing() systems.System {
	return systems.System{Phase: systems.React, Run: func(w *components.World) {
		for _, due := range p.fade.take(w.Round.Step) {
			due.item.Look.Badges |= p.badge
		}
		for _, due := range p.gone.take(w.Round.Step) {
			vanish(w, due.item)
		}
	}}
}

// agenda is sorted by step.
type agenda []appointment

type appointment struct {
	step int
	item *components.Thing
}

func (a *agenda) add(step int, item *components.Thing) {
	*a = slices.Insert(*a, a.dueBy(step), appointment{step, item})
}

func (a *agenda) take(step int) (due agenda) {
	count := a.dueBy(step)
	due, *a = (*a)[:count], (*a)[count:]
	return due
}

func (a *agenda) dueBy(step int) int {
	return sort.Search(len(*a), func(i int) bool { return (*a)[i].step > step })
}
