package bot

import (
	"time"

	"snake/components"
)

// timedStrategy is a strategy that plays better the longer it may think.
type timedStrategy interface {
	strategy
	// moveBy is move with its effort counted in time. It returns by the deadline, with a sound move even if that has passed.
	moveBy(w *components.World, snake *components.Snake, deadline time.Time) components.Direction
}

// Adviser is a bot that is asked about positions of any games, in any order, each in a
// world of its own. It reuses its memory, so it serves one goroutine at a time.
type Adviser struct{ strategy strategy }

// NewAdviser makes an Adviser that plays as the bot does.
func (b Bot) NewAdviser() *Adviser { return &Adviser{b.newStrategy(newView(0))} }

// Move picks a snake's move. A bot that can use more time thinks until the deadline. The others answer at once.
func (a *Adviser) Move(w *components.World, snake *components.Snake, deadline time.Time) components.Direction {
	if timed, ok := a.strategy.(timedStrategy); ok {
		return timed.moveBy(w, snake, deadline)
	}
	return a.strategy.move(w, snake)
}
