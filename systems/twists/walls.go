package twists

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// Walls fills the board with blocks as raspberries are eaten.
var Walls = register(Twist{
	ID:     "walls",
	Name:   "Walls",
	About:  "Every second raspberry leaves a block.",
	Params: Params{{Name: "raspberries", Value: 2, Min: 1, Max: 20}},
	Systems: func(params Params) []systems.System {
		return []systems.System{kit.OnRaspberry(params.Value("raspberries"), leaveBlock)}
	},
})

func leaveBlock(w *components.World, _ components.Event) {
	if at, ok := kit.PickObstacleCell(w, "block", kit.FairDistance); ok {
		kit.Announce(w, w.SpawnItem(at, components.SpriteBlock, components.IsSolid))
	}
}
