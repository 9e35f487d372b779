package twists

import (
	"snake/components"
	"snake/systems"
)

const targetReached components.Reason = "The target is reached"

// Target ends the round when someone has so many points, even with a last bite.
var Target = register(Twist{
	ID:     "target",
	Name:   "Target",
	About:  "The first to reach the target score wins.",
	Params: Params{{Name: "points", Value: 25, Min: 1, Max: 100_000}},
	Systems: func(params Params) []systems.System {
		return []systems.System{
			{Phase: systems.Setup, Run: func(w *components.World) { w.Round.Target = params.Value("points") }},
			{Phase: systems.Judge, Run: raceToTarget},
		}
	},
})

func raceToTarget(w *components.World) {
	if systems.BestScore(w.Players) >= w.Round.Target {
		systems.Win(w, systems.Leader(w.Players), targetReached)
	}
}
