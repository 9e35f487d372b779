package twists

import (
	"time"

	"snake/components"
	"snake/systems"
)

const (
	powerupLasts = 12 * time.Second
	powerupWorth = 2 // raspberries
)

// Powerups offers a pick-up every so many seconds.
var Powerups = register(Twist{
	ID:     "powerups",
	Name:   "Power-ups",
	About:  "Pick-ups halve you, double you, shield you once, or reverse your rivals.",
	Params: Params{{Name: "seconds", Value: 8, Min: 1, Max: 120}},
	Systems: func(params Params) []systems.System {
		p := powerups{every: params.Seconds("seconds")}
		return append(shielding(),
			reversing,
			perishing,
			systems.On(systems.React, components.Ate, powerUp),
			systems.System{Phase: systems.React, Run: p.offer},
		)
	},
})

// powers ends with the one that needs rivals.
var powers = [...]struct {
	sprite components.Sprite
	apply  func(w *components.World, snake *components.Snake)
}{
	{components.SpriteHalve, halve},
	{components.SpriteDouble, double},
	{components.SpriteShield, raiseShield},
	{components.SpriteReverse, reverseRivals},
}

type powerups struct{ every time.Duration }

func (p powerups) offer(w *components.World) {
	if due := w.Round.Elapsed%p.every < w.Beat.Interval; !due {
		return
	}
	kinds := len(powers)
	if len(w.Players) == 1 {
		kinds--
	}
	if at, ok := w.PickCell("pick-up", func(at components.Position) bool { return !w.HeadWithin(FairDistance, at) }); ok {
		pickup := w.SpawnFood(at, powers[w.Roll("power", kinds)].sprite, components.Edible{Points: powerupWorth * w.Supply.Worth})
		perish(w, pickup, w.Beat.Steps(powerupLasts), components.Urgent)
		announce(w, pickup)
	}
}

func powerUp(w *components.World, meal components.Event) {
	for _, power := range powers {
		if meal.Thing.Look.Sprite == power.sprite {
			power.apply(w, meal.Snake.Player.Snake)
			w.Emit(components.Event{Kind: components.PoweredUp, At: meal.At, Snake: meal.Snake, Thing: meal.Thing})
		}
	}
}

func halve(_ *components.World, snake *components.Snake) { snake.Lengthen(-snake.Length() / 2) }

// double stops at half of the room that is left, so that it is never a death sentence.
func double(w *components.World, snake *components.Snake) {
	snake.Lengthen(max(0, min(snake.Length(), w.Board.FreeCount()/2-snake.Body.Owed)))
}

func reverseRivals(w *components.World, snake *components.Snake) {
	for _, player := range w.Players {
		if player != snake.Player {
			reverse(w, player)
		}
	}
}
