package modes

import "snake/systems"

// Daily is the board of the daily challenge. The date adds the twists and the seed.
var Daily = register(Mode{
	ID:          "daily",
	Name:        "Daily challenge",
	About:       "New twists every day, the same for everyone. Keep your streak going.",
	Order:       25,
	Board:       board(26, 20),
	Speed:       8,
	Raspberries: 1,
	Humans:      1,
	Systems:     systems.Core(systems.StartAt(4, 4)),
})
