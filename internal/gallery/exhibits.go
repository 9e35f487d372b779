package gallery

import (
	"snake/components"
	"snake/internal/bot"
	"snake/systems/twists"
)

// exhibit is how a twist is shown off. What it leaves out is as in plain.
type exhibit struct {
	id          string
	numbers     []int // the twist's own, where the defaults suit only a large board
	board       components.Size
	speed       int
	raspberries int
	bots        []string
	returns     bool           // snakes come back after a crash
	with        []twists.Twist // what it needs beside it to make a game
}

var (
	small  = components.Size{Width: 13, Height: 11}
	medium = components.Size{Width: 17, Height: 15}
	large  = components.Size{Width: 22, Height: 18}

	plain = exhibit{board: medium, speed: 8, raspberries: 1}

	easy, normal = bot.Easy.ID, bot.Normal.ID
	aMinute      = []twists.Twist{twists.Timer.With(60)}
)

// exhibits are in the gallery's order: the most striking first, and those with rivals last.
// A twist with no line here follows them, on the plain board. Changing a line starts a new table of scores.
var exhibits = []exhibit{
	{id: "portals"},
	{id: "walls", raspberries: 2},
	{id: "wrap", board: small},
	{id: "cheese", board: small},
	{id: "winged", raspberries: 3},
	{id: "twin", speed: 6},
	{id: "keys", raspberries: 2},
	{id: "poison", raspberries: 2},
	{id: "mines"},
	{id: "dark", raspberries: 2},
	{id: "mirror", speed: 6, raspberries: 2},
	{id: "statue", raspberries: 2},
	{id: "crates", speed: 6},
	{id: "gates"},
	{id: "arrows", speed: 6},
	{id: "guarded", raspberries: 2},
	{id: "dimension", raspberries: 2},
	{id: "bridges", board: small},
	{id: "patrols", raspberries: 2},
	{id: "bonus"},
	{id: "speedup", numbers: []int{4}, speed: 5, raspberries: 2},
	{id: "hunger", numbers: []int{30}},
	{id: "shrink", numbers: []int{10, 9}, board: large, raspberries: 3},
	{id: "swamp", raspberries: 2},
	{id: "tide", raspberries: 2},
	{id: "timer", numbers: []int{45}, raspberries: 5},
	{id: "lives", board: small, speed: 10},
	{id: "phantom", board: small, speed: 12, raspberries: 3, with: aMinute},
	{id: "trail", board: large, raspberries: 8},
	{id: "constrictor", board: large, bots: []string{easy, normal}},
	// Alone, the nearest raspberry is always the best. With rivals and a clock, these two make it a choice.
	{id: "flavours", speed: 6, raspberries: 4, bots: []string{normal, normal}, returns: true, with: aMinute},
	{id: "magnet", board: large, speed: 6, raspberries: 8, bots: []string{normal, normal}, returns: true, with: aMinute},
	{id: "powerups", numbers: []int{4}, board: large, raspberries: 4, bots: []string{easy, easy}, returns: true, with: aMinute},
	{id: "boost", board: large, speed: 6, raspberries: 4, bots: []string{easy, easy}, returns: true, with: aMinute},
	{id: "peaceful", raspberries: 4, bots: []string{easy, easy, easy}, returns: true, with: aMinute},
	{id: "bigger", raspberries: 3, speed: 6, bots: []string{easy, easy, easy}, returns: true, with: aMinute},
	{id: "remains", board: large, raspberries: 4, bots: []string{easy, easy, easy, easy, easy}, returns: true, with: aMinute},
	{id: "longest", board: large, raspberries: 6, bots: []string{easy, easy, normal}, returns: true, with: aMinute},
	{id: "teams", board: large, raspberries: 5, bots: []string{easy, easy, easy}, returns: true, with: aMinute},
	{id: "target", numbers: []int{20}, raspberries: 3, bots: []string{easy, easy}, returns: true},
	{id: "survivor", board: large, raspberries: 6, bots: []string{easy, easy, normal}},
}
