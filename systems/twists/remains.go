package twists

import (
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// Remains leaves food where a snake died. It is on every second cell, so that
// dying to eat one's own remains never pays.
var Remains = register(Twist{
	ID:     "remains",
	Name:   "Remains",
	About:  "A dead snake turns into food.",
	Params: Params{{Name: "seconds", Value: 20, Min: 1, Max: 600}},
	Systems: func(params Params) []systems.System {
		r := remains{keep: params.Seconds("seconds")}
		return []systems.System{kit.Perishing, systems.On(systems.Respawn, components.Died, r.scatter)}
	},
})

type remains struct{ keep time.Duration }

func (r remains) scatter(w *components.World, died components.Event) {
	player := died.Snake.Player
	cells := player.Life.Wrecks[0].Cells
	for i := 1; i < len(cells); i += 2 {
		if at := cells[i].At; w.Board.Free(at) {
			scrap := w.SpawnFood(at, components.SpriteScrap, components.Edible{Growth: 1, Points: w.Supply.Worth})
			*scrap.Color = *player.Color
			kit.Perish(w, scrap, w.Beat.Steps(r.keep), components.Urgent)
			kit.Announce(w, scrap)
		}
	}
}
