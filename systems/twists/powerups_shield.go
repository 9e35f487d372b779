package twists

import (
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// shieldGrace is how long a shield still protects once it has been struck.
const shieldGrace = time.Second

// shield is on the head of a snake that has picked one up.
type shield struct {
	breaksAt int // the step; 0 until it is struck
}

var shieldType = components.NewType[shield]()

func raiseShield(w *components.World, snake *components.Snake) {
	components.Attach(w, snake.Head.Entity, shieldType, shield{})
	snake.Head.Look.Badges = snake.Head.Look.Badges&^components.Urgent | components.Shielded
}

// shielding stops a shielded snake short of its next crash, and gives it a moment to turn away.
func shielding() []systems.System {
	return []systems.System{
		{Phase: systems.Steer, Run: func(w *components.World) { kit.HoldBack(w, braces) }},
		{Phase: systems.React, Run: absorbCrashes},
	}
}

func intactShield(w *components.World, snake *components.Snake) *shield {
	if s := components.Get(w, snake.Head.Entity, shieldType); s != nil && (s.breaksAt == 0 || w.Round.Step <= s.breaksAt) {
		return s
	}
	return nil
}

// braces reports whether a shield takes the blow that the snake is heading for.
func braces(w *components.World, snake *components.Snake) bool {
	s := intactShield(w, snake)
	if s == nil || !kit.Blocked(w, snake) {
		return false
	}
	s.strike(w, snake)
	return true
}

// absorbCrashes sees to what cannot be foreseen, such as a blast.
func absorbCrashes(w *components.World) {
	for _, snake := range w.Snakes {
		s := intactShield(w, snake)
		if s == nil {
			continue
		}
		if snake.Crashed() {
			*snake.Crash = components.Crash{}
			s.strike(w, snake)
		}
		if s.breaksAt == w.Round.Step {
			snake.Head.Look.Badges &^= components.Shielded | components.Urgent
		}
	}
}

func (s *shield) strike(w *components.World, snake *components.Snake) {
	if s.breaksAt == 0 {
		s.breaksAt = w.Round.Step + w.Beat.Steps(shieldGrace)
		snake.Head.Look.Badges |= components.Urgent
		w.Emit(components.Event{Kind: components.Hurt, At: snake.Head.Position(), Snake: snake})
	}
}
