package twists

import (
	"slices"

	"snake/components"
	"snake/systems"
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
		b := &bonus{perishables: perishables{badge: components.Urgent}}
		return []systems.System{
			b.ageing(),
			onRaspberry(params.Value("raspberries"), b.offer),
			{Phase: systems.React, Run: b.tarnish},
		}
	},
})

// gilding is on a golden raspberry.
type gilding struct{ steps int }

var gildingType = components.NewType[gilding]()

type bonus struct {
	perishables
	goldens []*components.Thing
}

func (b *bonus) offer(w *components.World, meal components.Event) {
	at, ok := w.PickCell("golden", func(at components.Position) bool {
		return w.Board.Distance(meal.At, at)+goldenSlack <= goldenMost
	})
	if !ok {
		return
	}
	steps := max(goldenLeast, w.Board.Distance(meal.At, at)+goldenSlack)
	golden := w.SpawnFood(at, components.SpriteGolden, components.Edible{Growth: 1})
	components.Attach(w, golden.Entity, gildingType, gilding{steps})
	b.add(w, golden, steps)
	b.goldens = append(b.goldens, golden)
	announce(w, golden)
}

func (b *bonus) tarnish(w *components.World) {
	b.goldens = slices.DeleteFunc(b.goldens, func(golden *components.Thing) bool { return !w.Exists(golden) })
	for _, golden := range b.goldens {
		steps := components.Get(w, golden.Entity, gildingType).steps
		age := w.Round.Step - golden.Look.Born
		points := (goldenWorth - goldenWorth*age/steps) * w.Supply.Worth
		golden.Edible.Points, golden.Look.Number = points, points
	}
}
