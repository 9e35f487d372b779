package modes

import (
	"snake/systems"
	"snake/systems/twists"
)

// Gourmet starts slowly, and speeds up with every 100 points.
var Gourmet = register(Mode{
	ID:          "gourmet",
	Name:        "Gourmet",
	About:       "Three flavours of raspberry. Every 100 points speeds you up.",
	Order:       40,
	Board:       board(30, 22),
	Speed:       2,
	Raspberries: 1,
	Humans:      1,
	Systems:     systems.Core(systems.StartAt(2, 2)),
	Twists:      []twists.Twist{twists.Flavours, twists.Speedup},
})
