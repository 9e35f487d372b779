package modes

import "snake/systems"

// Multi is a race for points in which a death never ends the game.
var Multi = register(Mode{
	ID:          "multi",
	Name:        "Multiplayer",
	About:       "Eat all you can, with no end. Crash, and you are back in a second.",
	Order:       20,
	Board:       board(54, 36),
	Speed:       8,
	Raspberries: 10,
	Humans:      2,
	Systems:     systems.Core(systems.EndlessLives),
})
