package twists

import (
	"time"

	"github.com/yohamta/donburi"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// longestCover is how long a body can keep a lock shut.
const longestCover = 3 * time.Second

// Keys locks each new raspberry for as long as its key is on the board. Snakes
// pass over a locked one.
var Keys = register(Twist{
	ID:    "keys",
	Name:  "Lock and key",
	About: "A raspberry is locked until you fetch its key.",
	Systems: func(Params) []systems.System {
		return []systems.System{
			systems.On(systems.Respawn, components.Placed, lockUp),
			{Phase: systems.React, Run: uncoverLocks, OncePerStep: true, ID: "uncovering locks"},
			{Phase: systems.Judge, Run: dropUselessKeys},
			{Phase: systems.Judge, Run: unlock},
		}
	},
})

// lock is on a locked raspberry.
type lock struct {
	key     donburi.Entity
	covered int // steps for which a body has kept it shut since its key went
}

// keyTo is on a key.
type keyTo struct{ raspberry donburi.Entity }

var (
	lockType  = components.NewType[lock]()
	keyToType = components.NewType[keyTo]()

	lockedRaspberries = components.ThingsWith(lockType)
	looseKeys         = components.ThingsWith(keyToType)
)

func lockUp(w *components.World, placed components.Event) {
	at, ok := w.PickCell("key", nil)
	if !ok {
		return
	}
	raspberry, key := placed.Thing, w.SpawnFood(at, components.SpriteKey, components.Edible{})
	w.SetTraits(raspberry, raspberry.Traits()&^components.IsEdible)
	raspberry.Look.Badges |= components.Locked
	if w.Supply.Raspberries > 1 {
		raspberry.Look.Number = kit.SpareNumber(w)
	}
	kit.Announce(w, key)
	components.Attach(w, raspberry.Entity, lockType, lock{key: key.Entity})
	components.Attach(w, key.Entity, keyToType, keyTo{raspberry.Entity})
}

// uncoverLocks moves a raspberry out from under a body that stays on it, or takes it away if no cell is free.
func uncoverLocks(w *components.World) {
	for raspberry, lock := range lockedRaspberries.In(w) {
		if w.Thing(lock.key) != nil || w.Alone(raspberry) {
			continue
		}
		if lock.covered++; lock.covered < w.Beat.Steps(longestCover) {
			continue
		}
		if to, ok := w.PickCell("uncovered raspberry", nil); ok {
			w.MoveItem(raspberry, to)
		} else {
			kit.Vanish(w, raspberry)
		}
	}
}

// dropUselessKeys removes a key whose raspberry is gone. One that is walled in counts as fetched.
func dropUselessKeys(w *components.World) {
	for key, opens := range looseKeys.In(w) {
		if raspberry := w.Thing(opens.raspberry); raspberry == nil || w.Board.Sealed(key.Position()) {
			kit.Vanish(w, key)
		} else {
			key.Look.Number = raspberry.Look.Number
		}
	}
}

// unlock waits while a body lies on the raspberry, or it would lure a head onto a tail.
func unlock(w *components.World) {
	for raspberry, lock := range lockedRaspberries.In(w) {
		if w.Thing(lock.key) == nil && w.Alone(raspberry) {
			components.Detach(w, raspberry.Entity, lockType)
			w.SetTraits(raspberry, raspberry.Traits()|components.IsEdible)
			raspberry.Look.Badges &^= components.Locked
			w.Emit(components.Event{Kind: components.Unlocked, At: raspberry.Position(), Thing: raspberry})
		}
	}
}
