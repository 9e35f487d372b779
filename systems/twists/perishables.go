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

// agenda is the singleton that lists what is to happen to perishable items, by
// step, so that a step looks only at what is due.
type agenda []appointment

type appointment struct {
	step  int
	item  *components.Thing
	badge components.Badges // to put on the item; with none, the item goes
}

var agendaType = components.NewType[agenda]()

// perish makes an item go after so many steps, and wear a badge in its last
// moments. The twist must list perishing.
func perish(w *components.World, item *components.Thing, steps int, badge components.Badges) {
	w.SetTraits(item, item.Traits()|components.IsFleeting)
	a := components.Singleton(w, agendaType)
	a.add(appointment{w.Round.Step + max(steps/2, steps-w.Beat.Steps(lastCall)), item, badge})
	a.add(appointment{step: w.Round.Step + steps, item: item})
}

// perishing keeps the agenda. Several twists may list it.
var perishing = systems.System{Phase: systems.React, Run: func(w *components.World) {
	for a := components.Singleton(w, agendaType); len(*a) > 0 && (*a)[0].step <= w.Round.Step; *a = (*a)[1:] {
		if due := (*a)[0]; due.badge != 0 {
			due.item.Look.Badges |= due.badge
		} else {
			vanish(w, due.item)
		}
	}
}}

func (a *agenda) add(next appointment) {
	later := sort.Search(len(*a), func(i int) bool { return (*a)[i].step > next.step })
	*a = slices.Insert(*a, later, next)
}
