package twists

import (
	"slices"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	goldenLeast, goldenMost = 20, 40 // steps for which one stays
	goldenSlack             = 12     // steps beyond the shortest way there
	goldenWorth             = 10     // raspberries, when it is new
)

// Bonus sends a golden raspberry now and then, whose value runs down to nothing.
var Bonus = register(Twist{
	ID:     "bonus",
	Name:   "Bonus",
	About:  "Every fifth raspberry brings a golden one. The sooner you eat it, the more it is worth.",
	Params: Params{{Name: "raspberries", Value: 5, Min: 1, Max: 50}},
	Systems: func(params Params) []systems.System {
		return []systems.System{
			kit.Perishing,
			kit.OnRaspberry(params.Value("raspberries"), offerGolden),
			{Phase: systems.React, Run: tarnish},
		}
	},
})

// goldens is the singleton that lists the golden raspberries on the board.
type goldens []golden

type golden struct {
	*components.Thing
	steps int // for which it stays
}

var goldensType = components.NewType[goldens]()

func offerGolden(w *components.World, meal components.Event) {
	at, ok := kit.PickCellNear(w, "golden", meal.At, goldenMost-goldenSlack, nil)
	if !ok {
		return
	}
	steps := max(goldenLeast, w.Board.Distance(meal.At, at)+goldenSlack)
	berry := w.SpawnFood(at, components.SpriteGolden, components.Edible{Growth: 1})
	kit.Perish(w, berry, steps, components.Urgent)
	kit.Announce(w, berry)
	all := components.Singleton(w, goldensType)
	*all = append(*all, golden{berry, steps})
}

func tarnish(w *components.World) {
	all := components.Singleton(w, goldensType)
	*all = slices.DeleteFunc(*all, func(g golden) bool { return !w.Exists(g.Thing) })
	for _, g := range *all {
		points := (goldenWorth - goldenWorth*w.Age(g.Thing)/g.steps) * w.Supply.Worth
		g.Edible.Points, g.Look.Number = points, points
	}
}
