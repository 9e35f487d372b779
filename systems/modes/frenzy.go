package modes

import (
	"slices"

	"snake/systems"
	"snake/systems/twists"
)

// FeedingFrenzy is one person in a crowd.
var FeedingFrenzy = register(Mode{
	ID:          "feeding-frenzy",
	Name:        "Feeding frenzy",
	About:       "You and 30 bots, for three minutes. The dead are food.",
	Order:       76,
	Board:       board(72, 44),
	Speed:       8,
	Raspberries: 40,
	Humans:      1,
	Bots:        slices.Repeat([]string{"easy", "easy", "normal"}, 10),
	Systems:     systems.Core(systems.EndlessLives),
	Twists:      []twists.Twist{twists.Remains, twists.Bigger, twists.Timer.With(180)},
})
