package battlesnake

import (
	"fmt"
	"strconv"
	"time"

	"snake/components"
)

// Timeout is how long a bot has to answer.
const Timeout = 500 * time.Millisecond

const (
	fullHealth          = 100
	usualDamage         = 14
	defaultShrinkPeriod = 25 // turns; Battlesnake's engine sends it in every ruleset
)

// Request is what a bot is sent. It shares nothing with the world it describes.
type Request struct {
	Game  gameInfo     `json:"game"`
	Turn  int          `json:"turn"`
	Board requestBoard `json:"board"`
	You   requestSnake `json:"you"`
}

type gameInfo struct {
	ID      string  `json:"id"`
	Ruleset ruleset `json:"ruleset"`
	Map     string  `json:"map"`
	Timeout int64   `json:"timeout"`
	Source  string  `json:"source"`
}

type ruleset struct {
	Name     string   `json:"name"`
	Version  string   `json:"version"`
	Settings settings `json:"settings"`
}

type settings struct {
	FoodSpawnChance     int `json:"foodSpawnChance"`
	MinimumFood         int `json:"minimumFood"`
	HazardDamagePerTurn int `json:"hazardDamagePerTurn"`

	// No round uses the rest, but bots with strict parsers refuse a request without them.
	HazardMap       string         `json:"hazardMap"`
	HazardMapAuthor string         `json:"hazardMapAuthor"`
	Royale          royaleSettings `json:"royale"`
	Squad           squadSettings  `json:"squad"`
}

type royaleSettings struct {
	ShrinkEveryNTurns int `json:"shrinkEveryNTurns"`
}

type squadSettings struct {
	AllowBodyCollisions bool `json:"allowBodyCollisions"`
	SharedElimination   bool `json:"sharedElimination"`
	SharedHealth        bool `json:"sharedHealth"`
	SharedLength        bool `json:"sharedLength"`
}

type requestBoard struct {
	components.Size
	Food    []Point        `json:"food"`
	Hazards []Point        `json:"hazards"`
	Snakes  []requestSnake `json:"snakes"`
}

type requestSnake struct {
	Snake
	Name           string         `json:"name"`
	Latency        string         `json:"latency"`
	Head           Point          `json:"head"`
	Length         int            `json:"length"`
	Shout          string         `json:"shout"`
	Squad          string         `json:"squad"`
	Customizations Customizations `json:"customizations"`
}

// Customizations are how a server wants its snake to look.
type Customizations struct {
	Color string `json:"color"`
	Head  string `json:"head"`
	Tail  string `json:"tail"`
}

// Game is what requests say about a round that its world does not hold.
type Game struct {
	ID      string
	Servers map[int]ServerStatus // by the slot of the snake that each steers
}

// ServerStatus is what all bots are told about one server.
type ServerStatus struct {
	Customizations Customizations
	Latency        time.Duration // of its last move
}

// Describe is the part of a request that every bot of a game shares.
func (g Game) Describe(w *components.World) Request {
	board := requestBoard{Size: w.Board.Size, Food: []Point{}, Snakes: []requestSnake{}}
	for _, food := range w.Food {
		if food.Is(components.IsEdible) && !isDeadly(food) {
			board.Food = append(board.Food, pointOf(board.Size, food.Position()))
		}
	}
	var damage int
	board.Hazards, damage = hazardsOf(w)
	for i, snake := range w.Snakes {
		described := g.describeSnake(w, snake.Player, bodyOf(board.Size, snake))
		if snake != snake.Player.Snake {
			described.ID += fmt.Sprintf("-%d", i)
		}
		board.Snakes = append(board.Snakes, described)
	}
	rules := ruleset{Name: rulesetName(w), Version: "cli", Settings: settings{
		FoodSpawnChance:     w.Supply.ExtraChance,
		MinimumFood:         w.Supply.Raspberries,
		HazardDamagePerTurn: damage,
		Royale:              royaleSettings{ShrinkEveryNTurns: defaultShrinkPeriod},
	}}
	gameMap := standard
	if every := closesEvery(w); every > 0 {
		gameMap, rules.Settings.Royale.ShrinkEveryNTurns = royale, every
	}
	return Request{
		Game:  gameInfo{ID: g.ID, Ruleset: rules, Map: gameMap, Timeout: Timeout.Milliseconds()},
		Turn:  w.Round.Step,
		Board: board,
	}
}

func rulesetName(w *components.World) string {
	const constricting = components.KeepsGrowing | components.StaysFed
	switch constricts := w.NatureOf(w.Players[0])&constricting == constricting; {
	case constricts && w.Board.EdgesJoined():
		return wrappedConstrictor
	case constricts:
		return constrictor
	case w.Board.EdgesJoined():
		return wrapped
	case len(w.Players) == 1:
		return solo
	case closesEvery(w) > 0:
		return royale
	}
	return standard
}

// Address fills in the "you" of a described request, for a player alive or dead.
func (g Game) Address(request Request, w *components.World, player *components.Player) Request {
	if player.Snake != nil {
		request.You = g.describeSnake(w, player, bodyOf(w.Board.Size, player.Snake))
	} else {
		request.You = g.describeSnake(w, player, deadBodyOf(w.Board, player.Life.Wrecks[0]))
	}
	return request
}

// describeSnake names a snake by its seat, to keep the players' own names private.
func (g Game) describeSnake(w *components.World, player *components.Player, body []Point) requestSnake {
	server, isServer := g.Servers[player.Slot]
	if !isServer {
		server.Customizations = Customizations{Color: "#888888", Head: "default", Tail: "default"}
	}
	health := min(healthOf(w, player, fullHealth), fullHealth) // the protocol allows no more
	return requestSnake{
		Snake:          Snake{ID: fmt.Sprintf("snake-%d", player.Slot+1), Health: health, Body: body},
		Name:           fmt.Sprintf("Snake %d", player.Slot+1),
		Latency:        strconv.FormatInt(server.Latency.Milliseconds(), 10),
		Head:           body[0],
		Length:         len(body),
		Customizations: server.Customizations,
	}
}
