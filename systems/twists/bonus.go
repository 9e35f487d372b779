package twists

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	goldenLeast, goldenMost = 20, 40 // steps for which one stays
	goldenSlack             = 12     // steps beyond the shortest way there
	goldenWorth             = 10     // its value when new, in raspberries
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
			kit.OnRaspberry(params.Value("raspberries"), spawnGolden),
			{Phase: systems.React, Run: loseValue},
		}
	},
})

// golden is on a golden raspberry.
type golden struct {
	steps int // for which it stays
}

var (
	goldenType = components.NewType[golden]()
	goldens    = components.ThingsWith(goldenType)
)

func spawnGolden(w *components.World, meal components.Event) {
	at, ok := kit.PickCellNear(w, "golden", meal.At, goldenMost-goldenSlack, nil)
	if !ok {
		return
	}
	steps := max(goldenLeast, w.Board.Distance(meal.At, at)+goldenSlack)
	berry := w.SpawnFood(at, components.SpriteGolden, components.Edible{Growth: 1})
	kit.Perish(w, berry, steps, components.Urgent)
	kit.Announce(w, berry)
	components.Attach(w, berry.Entity, goldenType, golden{steps})
}

func loseValue(w *components.World) {
	for berry, golden := range goldens.In(w) {
		points := (goldenWorth - goldenWorth*w.Age(berry)/golden.steps) * w.Supply.Worth
		berry.Edible.Points, berry.Look.Number = points, points
	}
}
