package twists

import (
	"slices"

	"snake/components"
	"snake/systems"
)

const (
	sank components.Cause = "Sank in the swamp"

	// wadingHealth is the health of a snake that has no hunger.
	wadingHealth = 100
)

var nobodySinks = Conflict{With: "peaceful", Why: "nobody can sink if nobody dies"}

// The events of a head that loses health to the ground, and of one that gains some.
var (
	Waded     = components.NewEventKind()
	Refreshed = components.NewEventKind()
)

// lastWading is the singleton that says in which move the ground last acted, so that two swamps do not both apply it.
type lastWading struct{ step, move int }

var lastWadingType = components.NewType[lastWading]()

// wading gives a round its Ground, and health if it has none. It follows Hunger's systems, whose ID comes first.
func wading(damage int) []systems.System {
	return []systems.System{
		{Phase: systems.Setup, Run: func(w *components.World) { layGround(w, damage) }},
		systems.On(systems.Grow, components.Ate, restoreHealth),
		{Phase: systems.Grow, Run: wade},
		systems.On(systems.Judge, components.Spawned, startFed),
		{Phase: systems.Judge, Run: reviveSaved},
		{Phase: systems.Judge, Run: showHealth},
	}
}

func layGround(w *components.World, damage int) {
	ground := components.Singleton(w, components.GroundType)
	if ground.Damage == nil {
		*ground = components.Ground{Damage: make([]int16, w.Board.Cells()), Usual: damage}
	}
	ground.Usual = min(ground.Usual, damage)
	for _, player := range w.Players {
		if w.HungerOf(player) == nil {
			components.Attach(w, player.Entity, components.HungerType, components.Hunger{Left: wadingHealth, Max: wadingHealth, Steady: true})
		}
	}
}

// wade applies the ground to each player's own snake. A reflection has no health to lose.
func wade(w *components.World) {
	last, now := components.Singleton(w, lastWadingType), lastWading{w.Round.Step, w.Round.Move}
	if *last == now {
		return
	}
	*last = now
	for player, health := range hungry.In(w) {
		snake := player.Snake
		if snake == nil || !snake.Body.Moved {
			continue
		}
		damage := w.DamageAt(snake.Head.Position())
		if damage < 0 || damage > 0 && !components.Has(w, snake.Head.Entity, AfloatType) && !hasEaten(w, snake) {
			takeDamage(w, snake, health, damage)
		}
	}
}

func hasEaten(w *components.World, snake *components.Snake) bool {
	return slices.ContainsFunc(w.Events, func(e components.Event) bool { return e.Kind == components.Ate && e.Snake == snake })
}

func takeDamage(w *components.World, snake *components.Snake, health *components.Hunger, damage int) {
	at, before := snake.Head.Position(), health.Left
	health.Left = min(max(before-damage, 0), health.Max)
	switch {
	case health.Left == 0:
		*snake.Crash = components.Crash{Cause: sank, At: at}
	case health.Left < before:
		w.Emit(components.Event{Kind: Waded, At: at, Snake: snake})
	case health.Left > before:
		if snake.Crash.Cause == starved {
			*snake.Crash = components.Crash{}
		}
		w.Emit(components.Event{Kind: Refreshed, At: at, Snake: snake})
	}
}

// reviveSaved lets a snake that another rule saved from sinking start afresh, as Hunger does with one saved from starving.
func reviveSaved(w *components.World) {
	for player, health := range hungry.In(w) {
		if health.Steady && health.Left == 0 && player.Snake != nil {
			health.Left = health.Max
		}
	}
}
