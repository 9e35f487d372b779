package twists

import (
	"snake/components"
	"snake/systems"
)

const noneStanding components.Reason = "No snake left standing"

// Survivor ends endless lives, and gives the round to the last player or side left,
// whatever the points. One with no rival plays on until it dies.
var Survivor = register(Twist{
	ID:        "survivor",
	Name:      "Survivor",
	About:     "No coming back. The last snake standing wins.",
	Conflicts: []Conflict{{With: "peaceful", Why: "nobody is the last one left if nobody dies"}},
	Systems: func(Params) []systems.System {
		return []systems.System{
			{Phase: systems.Setup, Run: func(w *components.World) { w.Round.Survival = true }},
			{Phase: systems.Setup, Run: endEndlessLives},
			{Phase: systems.Judge, Run: judgeSurvivor},
		}
	},
})

// endEndlessLives leaves a counted number of lives alone, so the two combine.
func endEndlessLives(w *components.World) {
	for _, player := range w.Players {
		if player.Life.Left == components.Endless {
			player.Life.Left = 1
		}
	}
}

func judgeSurvivor(w *components.World) {
	if !systems.Contested(w) {
		return
	}
	var last *components.Player
	left, rivals := 0, false
	for _, player := range w.Players {
		if !player.Life.Out() {
			rivals = rivals || last != nil && !last.Allied(player)
			last, left = player, left+1
		}
	}
	w.Round.Gauges.Set(components.Gauge{Label: "Alive", Value: left})
	switch {
	case left == 0:
		systems.Win(w, nil, noneStanding)
	case !rivals:
		systems.Win(w, last, components.LastStanding)
	}
}
