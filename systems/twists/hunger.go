package twists

import (
	"snake/components"
	"snake/systems"
)

const starved components.Cause = "Starved"

var hungry = components.PlayersWith(components.HungerType)

// Hunger starves a snake that goes so many steps without a meal.
var Hunger = register(Twist{
	ID:        "hunger",
	Name:      "Hunger",
	About:     "Eat before your health runs out, or starve.",
	Params:    Params{{Name: "steps", Value: 100, Min: 5, Max: 10_000}},
	Conflicts: []Conflict{{With: "peaceful", Why: "nobody can starve if nobody dies"}},
	Systems: func(params Params) []systems.System {
		steps := params.Value("steps")
		return []systems.System{
			{Phase: systems.Setup, Run: func(w *components.World) { giveHunger(w, steps) }},
			{Phase: systems.Grow, Run: loseHealth, OncePerStep: true},
			systems.On(systems.Grow, components.Ate, restoreHealth),
			{Phase: systems.Grow, Run: starve, OncePerStep: true},
			systems.On(systems.Judge, components.Spawned, startFed),
			{Phase: systems.Judge, Run: showHealth},
		}
	},
})

func giveHunger(w *components.World, steps int) {
	for _, player := range w.Players {
		components.Attach(w, player.Entity, components.HungerType, components.Hunger{Left: steps, Max: steps})
	}
}

func loseHealth(w *components.World) {
	for player, hunger := range hungry.In(w) {
		if player.Snake == nil {
			continue
		}
		if hunger.Left--; hunger.Left < 0 { // another rule saved it at 0, so it starts afresh
			hunger.Left = hunger.Max
		}
	}
}

func restoreHealth(w *components.World, meal components.Event) {
	if food := meal.Thing.Edible; food.Raspberry || food.Growth > 0 && !food.Shed {
		hunger := w.HungerOf(meal.Snake.Player)
		hunger.Left = hunger.Max
	}
}

func starve(w *components.World) {
	for player, hunger := range hungry.In(w) {
		snake := player.Snake
		if snake == nil {
			continue
		}
		switch at := snake.Head.Position(); hunger.Left {
		case 0:
			*snake.Crash = components.Crash{Cause: starved, At: at}
		case lowHealth(hunger):
			w.Emit(components.Event{Kind: components.Warned, At: at, Snake: snake})
		}
	}
}

func lowHealth(hunger *components.Hunger) int { return hunger.Max / 4 }

func startFed(w *components.World, spawned components.Event) {
	if player := spawned.Snake.Player; spawned.Snake == player.Snake {
		hunger := w.HungerOf(player)
		hunger.Left = hunger.Max
	}
}

func showHealth(w *components.World) {
	for player, hunger := range hungry.In(w) {
		player.Score.Gauges.Set(components.Gauge{Label: "Health", Style: components.Bar, Value: hunger.Left, Max: hunger.Max})
		if player.Snake == nil {
			continue
		}
		look := player.Snake.Head.Look
		look.Badges &^= components.Hungry
		if hunger.Left <= lowHealth(hunger) {
			look.Badges |= components.Hungry
		}
	}
}
