package modes

import (
	"snake/systems"
	"snake/systems/twists"
)

// LightCycles is a fight for space.
var LightCycles = register(Mode{
	ID:          "light-cycles",
	Name:        "Light cycles",
	About:       "Every snake leaves a wall behind it. Box your rivals in.",
	Order:       72,
	Board:       board(44, 32),
	Speed:       11,
	Raspberries: 2,
	Humans:      1,
	Bots:        []string{"easy", "normal", "normal"},
	Systems:     systems.Core(systems.StartAroundEdge),
	Twists:      []twists.Twist{twists.Trail, twists.Survivor},
})
