package twists

import (
	"snake/components"
	"snake/systems"
)

// Lives brings each player back after a death, until so many have been lost.
var Lives = register(Twist{
	ID:     "lives",
	Name:   "Lives",
	About:  "You come back after a crash, until your lives run out.",
	Params: Params{{Name: "lives", Value: 3, Min: 1, Max: 99}},
	Systems: func(params Params) []systems.System {
		return []systems.System{systems.Lives(params.Value("lives")), {Phase: systems.Judge, Run: showLives}}
	},
})

func showLives(w *components.World) {
	for _, player := range w.Players {
		player.Score.Gauges.Set(components.Gauge{Label: "Lives", Value: player.Life.Left})
	}
}
