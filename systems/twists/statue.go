package twists

import (
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// Statue turns the cells under a body to stone when its snake eats a raspberry,
// all but those near a head.
var Statue = register(Twist{
	ID:     "statue",
	Name:   "Statue",
	About:  "Each raspberry leaves a stone copy of your body, which crumbles later.",
	Params: Params{{Name: "seconds", Value: 10, Min: 1, Max: 120}},
	Systems: func(params Params) []systems.System {
		s := statue{lasts: params.Seconds("seconds")}
		return []systems.System{kit.Perishing, kit.OnRaspberry(1, s.leaveStones)}
	},
})

type statue struct{ lasts time.Duration }

func (s statue) leaveStones(w *components.World, meal components.Event) {
	for _, segment := range meal.Snake.Body.Segments() {
		if at := segment.Position(); !w.Board.HasItem(at) && !w.HeadWithin(kit.FairDistance, at) {
			stone := w.SpawnItem(at, components.SpriteStone, components.IsSolid|components.IsFleeting)
			kit.Perish(w, stone, w.Beat.Steps(s.lasts), components.Cracked)
			kit.Announce(w, stone)
		}
	}
}
