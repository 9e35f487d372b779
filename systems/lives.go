package systems

import "snake/components"

// EndlessLives lets every player return after every death.
var EndlessLives = Lives(components.Endless)

// Lives gives each player so many lives in place of one.
func Lives(lives int) System {
	return System{Phase: Setup, Run: func(w *components.World) {
		for _, player := range w.Players {
			player.Life.Left = lives
		}
	}}
}
