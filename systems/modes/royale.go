package modes

import (
	"snake/systems"
	"snake/systems/twists"
)

// Royale squeezes the snakes together until one is left.
var Royale = register(Mode{
	ID:          "royale",
	Name:        "Royale",
	About:       "Eight snakes, a closing arena, one winner.",
	Order:       74,
	Board:       board(40, 30),
	Speed:       8,
	Raspberries: 8,
	Humans:      1,
	Bots:        []string{"easy", "easy", "normal", "normal", "normal", "normal", "hard"},
	Systems:     systems.Core(systems.StartAroundEdge),
	Twists:      []twists.Twist{twists.Shrink.With(8, 6), twists.Survivor, twists.Bigger, twists.Remains},
})
