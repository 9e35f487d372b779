package systems

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// ReprievedTag is on a player who would have crashed.
var ReprievedTag = components.NewTag("Reprieved")

// Reprieved are the players with the ReprievedTag.
var Reprieved = components.NewQuery[components.Player](filter.Contains(ReprievedTag))

// Reprieve lets nobody die: it takes each Crash away, and from then on holds that player's snakes still.
// It is for guessing ahead of a server, where a death must wait until it is certain. It belongs after all other systems.
var Reprieve = []System{
	{Phase: Steer, Run: holdReprieved},
	{Phase: React, Run: reprieveCrashed},
}

func holdReprieved(w *components.World) {
	for player := range Reprieved.In(w) {
		for snake := range mortal.In(w) {
			snake.Body.Held = snake.Body.Held || snake.Player == player
		}
	}
}

func reprieveCrashed(w *components.World) {
	for snake := range mortal.In(w) {
		if snake.Crashed() {
			*snake.Crash = components.Crash{}
			components.AttachTag(w, snake.Player.Entity, ReprievedTag)
		}
	}
}
