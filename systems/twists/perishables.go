package twists

import (
	"slices"
	"time"

	"snake/components"
	"snake/systems"
)

// lastCall is how long an item shows that it is about to go.
const lastCall = 2 * time.Second

// perishables is the singleton that says when items show that they will go, and
// when they go, so that a step looks only at what is due.
type perishables struct{ fading, going agenda }

var perishablesType = components.NewType[perishables]()

// perish makes an item go after so many steps, and wear a badge in its last
// moments. The twist must list perishing.
func perish(w *components.World, item *components.Thing, steps int, badge components.Badges) {
	w.SetTraits(item, item.Traits()|components.IsFleeting)
	p := components.Singleton(w, perishablesType)
	p.fading.add(appointment{w.Round.Step + max(steps/2, steps-w.Beat.Steps(lastCall)), item, badge})
	p.going.add(appointment{w.Round.Step + steps, item, badge})
}

// perishing badges and removes the items that are due. Several twists may list it.
var perishing = systems.System{Phase: systems.React, Run: func(w *components.World) {
	p := components.Singleton(w, perishablesType)
	for _, due := range p.fading.take(w.Round.Step) {
		due.item.Look.Badges |= due.badge
	}
	for _, due := range p.going.take(w.Round.Step) {
		vanish(w, due.item)
	}
}}

// agenda is sorted by step.
type agenda []appointment

type appointment struct {
	step  int
	item  *components.Thing
	badge components.Badges
}

func (a *agenda) add(next appointment) { *a = slices.Insert(*a, a.dueBy(next.step), next) }

func (a *agenda) take(step int) (due agenda) {
	count := a.dueBy(step)
	due, *a = (*a)[:count], (*a)[count:]
	return due
}

func (a *agenda) dueBy(step int) int {
	count, _ := slices.BinarySearchFunc(*a, step+1, func(next appointment, later int) int { return next.step - later })
	return count
}
