package modes

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists"
)

// Battlesnake follows the standard rules of the programming game of that name.
var Battlesnake = register(Mode{
	ID:          "battlesnake",
	Name:        "Battlesnake",
	About:       "A tight duel. Stay fed, outgrow your rival, and be the last one alive.",
	Order:       70,
	Board:       board(11, 11),
	Speed:       4,
	Raspberries: 1,
	Humans:      1,
	Bots:        []string{"normal"},
	Systems: []systems.System{
		systems.StartAroundEdge, systems.ExtraRaspberryChance(15),
		systems.Declaring(components.GrowsLate | components.FallsAway),
		systems.Steering,
		systems.Movement,
		systems.Growth, systems.Eating, // a meal shows one step later
		systems.Edges, systems.IgnoringCrashed(systems.Collision), // a snake that starved or left the board blocks nobody
		systems.Death, systems.Reach, systems.MakingRoom, systems.Spawning, systems.GivingUp,
		systems.OpeningRaspberries, systems.ExtraRaspberries, systems.RestockAwayFromHeads,
		systems.Ending, systems.Overtime, systems.Crowding,
	},
	Twists: []twists.Twist{twists.Hunger.With(100), twists.Bigger, twists.Survivor},
})
