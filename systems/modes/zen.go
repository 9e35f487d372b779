package modes

import (
	"snake/systems"
	"snake/systems/twists"
)

// Zen cannot be lost.
var Zen = register(Mode{
	ID:          "zen",
	Name:        "Zen",
	About:       "No edges, no dying, no hurry. Fill the board, or just glide.",
	Order:       64,
	Board:       board(20, 15),
	Speed:       6,
	Raspberries: 3,
	Humans:      1,
	Systems:     systems.Core(systems.StartInCentre, systems.Progress),
	Twists:      []twists.Twist{twists.Peaceful, twists.Wrap},
})
