package twists

import (
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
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
			kit.Reversing,
			kit.Perishing,
			systems.On(systems.React, components.Ate, powerUp),
			systems.System{Phase: systems.React, Run: p.spawnPickup, OncePerStep: true},
		)
	},
})

// Power is on every pick-up: its index in powers.
type Power int

// PowerType is the Power component.
var PowerType = components.NewType[Power]()

// Name says what a pick-up does, in a word or two for players.
func (p Power) Name() string { return powers[p].name }

// powers ends with the one that needs rivals.
var powers = [...]struct {
	name   string
	sprite components.Sprite
	apply  func(w *components.World, snake *components.Snake)
}{
	{"Half length", components.SpriteHalve, halve},
	{"Double length", components.SpriteDouble, double},
	{"Shield", components.SpriteShield, raiseShield},
	{"Reverse rivals", components.SpriteReverse, reverseRivals},
}

type powerups struct{ every time.Duration }

func (p powerups) spawnPickup(w *components.World) {
	if due := w.Round.Elapsed%p.every < w.Beat.Interval; !due {
		return
	}
	kinds := len(powers)
	if !systems.Contested(w) {
		kinds--
	}
	if at, ok := w.PickCell("pick-up", func(at components.Position) bool { return !w.HeadWithin(kit.FairDistance, at) }); ok {
		picked := Power(w.Roll("power", kinds))
		pickup := w.SpawnFood(at, powers[picked].sprite, components.Edible{Points: powerupWorth * w.Supply.Worth})
		components.Attach(w, pickup.Entity, PowerType, picked)
		kit.Perish(w, pickup, w.Beat.Steps(powerupLasts), components.Urgent)
		kit.Announce(w, pickup)
	}
}

func powerUp(w *components.World, meal components.Event) {
	if eaten := components.Get(w, meal.Thing.Entity, PowerType); eaten != nil {
		powers[*eaten].apply(w, meal.Snake.Player.Snake)
		w.Emit(components.Event{Kind: components.PoweredUp, At: meal.At, Snake: meal.Snake, Thing: meal.Thing})
	}
}

func halve(_ *components.World, snake *components.Snake) { snake.Lengthen(-snake.Length() / 2) }

// double stops at half of the room that is left, so that the snake still fits on the board.
func double(w *components.World, snake *components.Snake) {
	snake.Lengthen(max(0, min(snake.Length(), w.Board.FreeCount()/2-snake.Body.Owed)))
}

func reverseRivals(w *components.World, snake *components.Snake) {
	for _, player := range w.Players {
		if !player.Allied(snake.Player) {
			kit.Reverse(w, player)
		}
	}
}
