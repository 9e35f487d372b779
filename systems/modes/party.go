package modes

import (
	"snake/systems"
	"snake/systems/twists"
)

// Party is a short, unruly race for friends.
var Party = register(Mode{
	ID:          "party",
	Name:        "Party",
	About:       "Pick-ups, golden raspberries and no edges. First to 100 points wins.",
	Order:       78,
	Board:       board(36, 26),
	Speed:       8,
	Raspberries: 5,
	Humans:      2,
	Bots:        []string{"easy", "easy"},
	Systems:     systems.Core(systems.EndlessLives),
	Twists:      []twists.Twist{twists.Powerups.With(4), twists.Bonus, twists.Wrap, twists.Target.With(100)},
})
