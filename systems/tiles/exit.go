package tiles

import (
	"github.com/yohamta/donburi"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	exitSprite components.Sprite = "exit"
	flagSprite components.Sprite = "exit-flag"
)

// ExitReached is the Reason of a round that ReachingExit has ended.
const ExitReached components.Reason = "The exit is reached"

// Exit is floor until ReachingExit opens it.
var Exit = Tile{
	ID:      "exit",
	Name:    "Exit",
	About:   "With the goal to reach it, the first snake there wins.",
	Symbols: "X",
	Sprite:  flagSprite,
	Place: func(w *components.World, pose components.Pose) *components.Thing {
		// It is fleeting, so that a board with an exit to go to never counts as full.
		item := w.SpawnItem(pose.At, exitSprite, components.IsFleeting)
		components.Attach(w, item.Entity, exitType, exit{})
		return item
	},
}

// Exits need no system but their goal's.
var Exits = Set{Tiles: []Tile{Exit}, Timeless: true}

// exit is on every exit. An open one has a flag, which is food, so that bots make for it.
type exit struct{ flag donburi.Entity }

var (
	exitType = components.NewType[exit]()
	flagTag  = components.NewTag("Flag")

	exits = components.ThingsWith(exitType)
)

// ReachingExit gives the round to whoever first enters an open exit and lives. Exits open once
// no key is left, and if afterEating is set, nothing else that the level has laid out to eat.
func ReachingExit(afterEating bool) systems.System {
	locks := keys
	if afterEating {
		locks = uneaten
	}
	return systems.System{Phase: systems.Judge, Run: func(w *components.World) {
		judgeArrivals(w)
		if !w.Round.Over() {
			workExits(w, locks.Count(w) > 0)
		}
	}}
}

func judgeArrivals(w *components.World) {
	var arrived []*components.Player
	for meal := range w.Happened(components.Ate) {
		if components.Has(w, meal.Thing.Entity, flagTag) && w.Exists(meal.Snake.Head) {
			arrived = append(arrived, meal.Snake.Player)
		}
	}
	if len(arrived) > 0 {
		systems.WinTogether(w, arrived, ExitReached)
	}
}

func workExits(w *components.World, locked bool) {
	for item, exit := range exits.In(w) {
		switch {
		case locked:
			item.Look.Badges |= components.Locked
		case w.Thing(exit.flag) == nil:
			item.Look.Badges &^= components.Locked
			flag := w.SpawnFood(item.Position(), flagSprite, components.Edible{})
			components.AttachTag(w, flag.Entity, flagTag)
			exit.flag = flag.Entity
			if kit.Announce(w, flag); w.Round.Step > 0 {
				w.Emit(components.Event{Kind: components.Unlocked, At: item.Position(), Thing: item})
			}
		}
	}
}
