package main

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists"
	"snake/systems/twists/kit"
)

const starSprite components.Sprite = "sky-star"

var constellation = twists.Twist{
	ID:     "constellation",
	Name:   "Constellation",
	About:  "Eat the stars in order, each for more than the last. A wrong one scatters them.",
	Params: twists.Params{{Name: "stars", Value: 5, Min: 2, Max: 9}},
	Systems: func(params twists.Params) []systems.System {
		count := params.Value("stars")
		return []systems.System{
			systems.On(systems.React, components.Ate, catchStar),
			{Phase: systems.Respawn, Run: func(w *components.World) { placeStars(w, count) }},
			{Phase: systems.Judge, Run: priceNextStar},
		}
	},
}

// star is on each star. They are placed in order, so a query gives the next one first.
type star struct{ number int }

// sky is the round's present constellation.
type sky struct{ caught, size int }

var (
	starType = components.NewType[star]()
	skyType  = components.NewType[sky]()
	stars    = components.ThingsWith(starType)

	starCaught = components.NewEventKind()
)

func placeStars(w *components.World, count int) {
	if stars.Count(w) > 0 {
		return
	}
	for number := 1; number <= count; number++ {
		at, ok := w.PickCell("star", nil)
		if !ok {
			break
		}
		thing := w.SpawnFood(at, starSprite, components.Edible{Growth: 1})
		thing.Look.Number = number
		components.Attach(w, thing.Entity, starType, star{number})
		kit.Announce(w, thing)
	}
	*components.Singleton(w, skyType) = sky{size: stars.Count(w)}
}

// priceNextStar makes the next star worth its number. The others are worth nothing yet.
func priceNextStar(w *components.World) {
	if next := stars.First(w); next != nil {
		next.Edible.Points = components.Get(w, next.Entity, starType).number * w.Supply.Worth
	}
}

func catchStar(w *components.World, meal components.Event) {
	eaten := components.Get(w, meal.Thing.Entity, starType)
	if eaten == nil {
		return
	}
	if sky := components.Singleton(w, skyType); eaten.number <= sky.caught+1 {
		sky.caught = max(sky.caught, eaten.number)
		w.Emit(components.Event{Kind: starCaught, At: meal.At, Snake: meal.Snake})
		return
	}
	for thing := range stars.In(w) {
		kit.Vanish(w, thing)
	}
}
