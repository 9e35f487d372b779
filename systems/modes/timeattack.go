package modes

import (
	"snake/systems"
	"snake/systems/twists"
)

// TimeAttack is a minute's dash for points.
var TimeAttack = register(Mode{
	ID:          "time-attack",
	Name:        "Time attack",
	About:       "One minute. Chase the golden raspberries: a crash only costs you time.",
	Order:       62,
	Board:       board(24, 18),
	Speed:       10,
	Raspberries: 3,
	Humans:      1,
	Systems:     systems.Core(systems.StartAt(4, 4), systems.EndlessLives),
	Twists:      []twists.Twist{twists.Timer.With(60), twists.Bonus},
})
