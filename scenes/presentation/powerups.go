package presentation

import (
	"iter"

	"snake/components"
	"snake/scenes/hud"
	"snake/systems/twists"
)

func init() { hud.AddCaptions(pickupNames) }

var pickups = components.ThingsWith(twists.PowerType)

// pickupNames says what each pick-up does, unless the dark hides it.
func pickupNames(w *components.World) iter.Seq2[*components.Thing, string] {
	return func(yield func(*components.Thing, string) bool) {
		if components.Has(w, w.Singletons, twists.DarkTag) {
			return
		}
		for pickup, power := range pickups.In(w) {
			if !yield(pickup, power.Name()) {
				return
			}
		}
	}
}
