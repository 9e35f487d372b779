package modes

import "snake/systems"

// Pocket is small enough to fill.
var Pocket = register(Mode{
	ID:          "pocket",
	Name:        "Pocket",
	About:       "A small board. Can you fill every cell?",
	Order:       50,
	Board:       board(16, 16),
	Speed:       5,
	Raspberries: 1,
	Humans:      1,
	Systems:     systems.Core(systems.StartInCentre, systems.Progress),
})
