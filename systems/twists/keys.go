package twists

import (
	"slices"
	"time"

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
			{Phase: systems.React, Run: uncoverLocks, Name: "uncovering locks"},
			{Phase: systems.Judge, Run: tryLocks},
		}
	},
})

// locks is the singleton that lists the locked raspberries.
type locks []lock

type lock struct {
	raspberry, key *components.Thing
	covered        int // steps for which a body has kept it shut since its key went
}

var locksType = components.NewType[locks]()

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
	all := components.Singleton(w, locksType)
	*all = append(*all, lock{raspberry: raspberry, key: key})
}

// uncoverLocks moves a raspberry out from under a body that stays on it, or takes it away if no cell is free.
func uncoverLocks(w *components.World) {
	all := *components.Singleton(w, locksType)
	for i := range all {
		l := &all[i]
		if w.Exists(l.key) || !w.Exists(l.raspberry) || w.Alone(l.raspberry) {
			continue
		}
		if l.covered++; l.covered < w.Beat.Steps(longestCover) {
			continue
		}
		if to, ok := w.PickCell("uncovered raspberry", nil); ok {
			w.MoveItem(l.raspberry, to)
		} else {
			kit.Vanish(w, l.raspberry)
		}
	}
}

func tryLocks(w *components.World) {
	all := components.Singleton(w, locksType)
	*all = slices.DeleteFunc(*all, func(l lock) bool { return l.settle(w) })
}

// settle reports whether the lock is done with. A key that is walled in counts
// as fetched. A raspberry under a body waits, or it would lure a head onto a tail.
func (l lock) settle(w *components.World) bool {
	l.key.Look.Number = l.raspberry.Look.Number
	if !w.Exists(l.raspberry) || w.Board.Sealed(l.key.Position()) {
		kit.Vanish(w, l.key)
	}
	switch {
	case !w.Exists(l.raspberry):
		return true
	case w.Exists(l.key) || !w.Alone(l.raspberry):
		return false
	}
	w.SetTraits(l.raspberry, l.raspberry.Traits()|components.IsEdible)
	l.raspberry.Look.Badges &^= components.Locked
	w.Emit(components.Event{Kind: components.Unlocked, At: l.raspberry.Position(), Thing: l.raspberry})
	return true
}
