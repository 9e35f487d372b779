package modes

import "snake/systems"

// Single is the classic game.
var Single = register(Mode{
	ID:          "single",
	Name:        "Single player",
	About:       "Eat, grow, and stay clear of the walls and of yourself.",
	Order:       10,
	Board:       board(32, 24),
	Speed:       8,
	Raspberries: 1,
	Humans:      1,
	Systems:     systems.Core(systems.StartAt(5, 5), systems.FirstRaspberryAt(15, 15)),
	OnLevels:    []systems.System{systems.Defeat}, // a level is there to be beaten, rivals and all
})
