package kit

import (
	"time"

	"snake/components"
	"snake/systems"
)

// expiryWarning is how long an item shows that it is about to go.
const expiryWarning = 2 * time.Second

// expiry is on an item that perishes.
type expiry struct {
	warnAt, goAt int // steps
	badge        components.Badges
}

var (
	expiryType = components.NewType[expiry]()
	perishable = components.ThingsWith(expiryType)
)

// Perishing badges and removes the items that are due. Several twists may list it.
var Perishing = systems.System{Phase: systems.React, Run: expire}

// Perish makes an item go after so many steps, and wear a badge in its last
// moments. The twist must list Perishing.
func Perish(w *components.World, item *components.Thing, steps int, badge components.Badges) {
	w.SetTraits(item, item.Traits()|components.IsFleeting)
	components.Attach(w, item.Entity, expiryType, expiry{
		warnAt: w.Round.Step + max(1, steps/2, steps-w.Beat.Steps(expiryWarning)),
		goAt:   w.Round.Step + max(1, steps),
		badge:  badge,
	})
}

func expire(w *components.World) {
	for item, expiry := range perishable.In(w) {
		if w.Round.Step == expiry.warnAt {
			item.Look.Badges |= expiry.badge
		}
		if w.Round.Step >= expiry.goAt {
			Vanish(w, item)
		}
	}
}
