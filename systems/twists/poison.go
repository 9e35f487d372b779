package twists

import (
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/tiles"
	"snake/systems/twists/kit"
)

const (
	poisonLasts = 12 * time.Second
	poisonNear  = 5  // moves from the raspberry that it comes with, at most
	poisonRoom  = 25 // cells for each, so that quick eaters do not flood the board
)

// Poison sets bad berries near each new raspberry. They vanish after a while.
var Poison = register(Twist{
	ID:    "poison",
	Name:  "Poison",
	About: "Bad berries shrink you and cost points.",
	Params: Params{
		{Name: "berries", Value: 2, Min: 1, Max: 8},
		{Name: "strength", Value: 2, Min: 1, Max: 20},
	},
	Tiles: tiles.Set{
		Tiles: []tiles.Tile{{
			ID: "poison", Name: "Bad berry", About: "It takes two segments off the snake that eats it.", Symbols: "%", Sprite: components.SpritePoison,
			Place: func(w *components.World, pose components.Pose) *components.Thing { return spawnBadBerry(w, pose.At, 2) },
		}},
		Systems:  []systems.System{systems.On(systems.React, components.Ate, emitHurt)},
		Timeless: true,
	},
	Systems: func(params Params) []systems.System {
		p := poison{berries: params.Value("berries"), strength: params.Value("strength")}
		return []systems.System{
			kit.Perishing,
			systems.On(systems.React, components.Ate, emitHurt),
			systems.On(systems.Respawn, components.Placed, p.spawnBerries),
		}
	},
})

type poison struct{ berries, strength int }

var poisonTag = components.NewTag("Poison")

func (p poison) spawnBerries(w *components.World, placed components.Event) {
	for range p.berries {
		if len(w.Food)-len(w.Raspberries) > w.Board.Cells()/poisonRoom {
			return
		}
		at, ok := kit.PickCellNear(w, "poison", placed.At, poisonNear, func(at components.Position) bool {
			return w.Board.Distance(placed.At, at) > 1 && !w.HeadWithin(kit.FairDistance, at)
		})
		if !ok {
			return
		}
		berry := spawnBadBerry(w, at, p.strength)
		kit.Perish(w, berry, w.Beat.Steps(poisonLasts), components.Urgent)
		kit.Announce(w, berry)
	}
}

func spawnBadBerry(w *components.World, at components.Position, strength int) *components.Thing {
	berry := w.SpawnFood(at, components.SpritePoison, components.Edible{Growth: -strength, Points: -strength * w.Supply.Worth})
	components.AttachTag(w, berry.Entity, poisonTag)
	return berry
}

func emitHurt(w *components.World, meal components.Event) {
	if components.Has(w, meal.Thing.Entity, poisonTag) {
		w.Emit(components.Event{Kind: components.Hurt, At: meal.At, Snake: meal.Snake})
	}
}
