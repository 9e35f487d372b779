package modes

import "snake/systems"

// Arcade is the classic game at a gentler pace, from a random start.
var Arcade = register(Mode{
	ID:          "arcade",
	Name:        "Arcade",
	About:       "An easy pace, from a new spot every time.",
	Order:       30,
	Board:       board(32, 24),
	Speed:       5,
	Raspberries: 1,
	Humans:      1,
	Systems:     systems.Core(systems.StartInside(5)),
})
