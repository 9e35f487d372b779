package modes

import (
	"slices"

	"snake/systems"
	"snake/systems/twists"
)

// Arena is a crowd on a board too large to see, with no edges and no end.
// internal/bot/arena_test.go checks its numbers against model players.
var Arena = register(Mode{
	ID:          "arena",
	Name:        "Arena",
	About:       "Outgrow 60 bots on a board with no end. The dead are food.",
	Order:       77,
	Board:       board(256, 192),
	Speed:       8,
	Raspberries: 300,
	Humans:      1,
	Bots:        slices.Repeat([]string{"easy", "easy", "easy", "easy", "easy", "normal"}, 10),
	Systems:     systems.Core(systems.EndlessLives),
	Twists:      []twists.Twist{twists.Bigger, twists.Boost, twists.Longest, twists.Remains, twists.Wrap},
})
