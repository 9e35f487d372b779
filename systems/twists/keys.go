package twists

import (
	"slices"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// Keys locks each new raspberry for as long as its key is on the board. Snakes
// pass over a locked one.
var Keys = register(Twist{
	ID:    "keys",
	Name:  "Lock and key",
	About: "A raspberry is locked until you fetch its key.",
	Systems: func(Params) []systems.System {
		return []systems.System{
			systems.On(systems.Respawn, components.Placed, lockUp),
			{Phase: systems.Judge, Run: tryLocks},
		}
	},
})

// locks is the singleton that lists the locked raspberries.
type locks []lock

type lock struct{ raspberry, key *components.Thing }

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
	*all = append(*all, lock{raspberry, key})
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
