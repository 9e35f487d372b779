package modes

import "snake/systems"

// Sprint is the classic game, fast.
var Sprint = register(Mode{
	ID:          "sprint",
	Name:        "Sprint",
	About:       "Ten steps a second. Keep your nerve.",
	Order:       60,
	Board:       board(30, 27),
	Speed:       10,
	Raspberries: 1,
	Humans:      1,
	Systems:     systems.Core(systems.StartAt(5, 5)),
})
