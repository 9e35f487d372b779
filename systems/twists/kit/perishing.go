package kit

import (
	"time"

	"snake/components"
	"snake/systems"
)

// lastCall is how long an item shows that it is about to go.
const lastCall = 2 * time.Second

// Perishing badges and removes the items that are due. Several twists may list it.
var Perishing = systems.System{Phase: systems.React, Run: keepAppointments}

// agenda is the singleton that lists appointments by step, so that a step looks only at what is due.
type agenda struct{ due map[int][]appointment }

type appointment struct {
	item  *components.Thing
	badge components.Badges
	goes  bool
}

var agendaType = components.NewType[agenda]()

// Perish makes an item go after so many steps, and wear a badge in its last
// moments. The twist must list Perishing.
func Perish(w *components.World, item *components.Thing, steps int, badge components.Badges) {
	w.SetTraits(item, item.Traits()|components.IsFleeting)
	book(w, max(steps/2, steps-w.Beat.Steps(lastCall)), appointment{item: item, badge: badge})
	book(w, steps, appointment{item: item, goes: true})
}

func book(w *components.World, after int, next appointment) {
	a, step := components.Singleton(w, agendaType), w.Round.Step+max(1, after)
	if a.due == nil {
		a.due = map[int][]appointment{}
	}
	a.due[step] = append(a.due[step], next)
}

func keepAppointments(w *components.World) {
	a := components.Singleton(w, agendaType)
	for _, due := range a.due[w.Round.Step] {
		if due.item.Look.Badges |= due.badge; due.goes {
			Vanish(w, due.item)
		}
	}
	delete(a.due, w.Round.Step)
}
