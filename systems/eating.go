package systems

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// eating are the heads. What is Edible at their Position adds to their Body and their Score.
var eating = components.NewQuery[components.Snake](filter.Contains(
	components.PositionType, components.BodyType,
))

// Eating feeds every head that is on food, and came by a way that is not barred. Heads that share it each get all of it.
var Eating = System{Phase: Grow, Run: eat}

func eat(w *components.World) {
	earlier := len(w.Events)
	for snake := range eating.In(w) {
		at := snake.Head.Position()
		if !w.Board.Traits(at).Has(components.IsEdible) || snake.Body.Resting || w.Barred(at, snake.Body.Entered) {
			continue
		}
		for food := range w.Board.Things(at) {
			if food.Is(components.IsEdible) {
				feed(w, snake, food)
			}
		}
	}
	if meals := w.Events[earlier:]; len(meals) > 0 {
		inReadingOrder(meals)
		for _, meal := range meals {
			w.RemoveItem(meal.Thing)
		}
	}
}

func feed(w *components.World, snake *components.Snake, food *components.Thing) {
	points := snake.Player.Score.Add(food.Edible.Points)
	snake.Lengthen(food.Edible.Growth)
	if food.IsRaspberry() {
		w.Round.Eaten++
	}
	w.Emit(components.Event{Kind: components.Ate, At: food.Position(), Snake: snake, Thing: food, Value: points})
}
