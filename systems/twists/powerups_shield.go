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

var (
	shieldType = components.NewType[shield]()
	shielded   = components.SnakesWith(shieldType)
)

func raiseShield(w *components.World, snake *components.Snake) {
	components.Attach(w, snake.Head.Entity, shieldType, shield{})
	snake.Head.Look.Badges = snake.Head.Look.Badges&^components.Urgent | components.Shielded
}

// shielding stops a shielded snake short of its next crash, and gives it a moment to turn away.
func shielding() []systems.System {
	return []systems.System{
		{Phase: systems.Steer, Run: func(w *components.World) { kit.HoldBack(w, shieldBlocks) }},
		{Phase: systems.React, Run: absorbCrashes},
		{Phase: systems.React, Run: breakShields},
	}
}

// shieldBlocks reports whether a shielded snake is about to crash, and if so strikes its shield.
func shieldBlocks(w *components.World, snake *components.Snake) bool {
	s := components.Get(w, snake.Head.Entity, shieldType)
	if s == nil || !kit.Blocked(w, snake) {
		return false
	}
	s.strike(w, snake)
	return true
}

// absorbCrashes cancels the crashes that cannot be foreseen, such as a blast.
func absorbCrashes(w *components.World) {
	for snake, s := range shielded.In(w) {
		if snake.Crashed() {
			*snake.Crash = components.Crash{}
			s.strike(w, snake)
		}
	}
}

func breakShields(w *components.World) {
	for snake, s := range shielded.In(w) {
		if s.breaksAt == w.Round.Step {
			components.Detach(w, snake.Head.Entity, shieldType)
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
