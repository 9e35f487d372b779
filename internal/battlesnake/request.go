package battlesnake

import (
	"fmt"
	"time"

	"snake/components"
)

// Timeout is how long a bot has to answer.
const Timeout = 500 * time.Millisecond

const fullHealth = 100

// Request is what a bot is sent. It shares nothing with the world it describes.
type Request struct {
	Game  game       `json:"game"`
	Turn  int        `json:"turn"`
	Board arena      `json:"board"`
	You   contestant `json:"you"`
}

type game struct {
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
}

type arena struct {
	components.Size
	Food    []Point      `json:"food"`
	Hazards []Point      `json:"hazards"`
	Snakes  []contestant `json:"snakes"`
}

type contestant struct {
	Snake
	Name           string `json:"name"`
	Latency        string `json:"latency"`
	Head           Point  `json:"head"`
	Length         int    `json:"length"`
	Shout          string `json:"shout"`
	Squad          string `json:"squad"`
	Customizations looks  `json:"customizations"`
}

type looks struct {
	Color string `json:"color"`
	Head  string `json:"head"`
	Tail  string `json:"tail"`
}

// Describe is the part of a request that every bot of a game shares. The
// protocol knows no walls, so whatever harms a snake is a deadly hazard.
func Describe(w *components.World, gameID string) Request {
	board := arena{Size: w.Board.Size, Food: []Point{}, Hazards: []Point{}, Snakes: []contestant{}}
	for _, item := range w.Items {
		at, edible := pointOf(board.Size, item.Position()), item.Is(components.IsEdible)
		switch {
		case item.Is(components.IsSolid | components.IsHazard), edible && item.Edible.Harmful():
			board.Hazards = append(board.Hazards, at)
		case edible:
			board.Food = append(board.Food, at)
		}
	}
	for i, snake := range w.Snakes {
		described := contestantOf(snake.Player, healthOf(w, snake.Player, fullHealth), bodyOf(board.Size, snake))
		if snake != snake.Player.Snake {
			described.ID += fmt.Sprintf("-%d", i)
		}
		board.Snakes = append(board.Snakes, described)
	}
	rules := ruleset{Name: rulesetName(w), Version: "raspberry-snake", Settings: settings{
		FoodSpawnChance:     w.Supply.Windfall,
		MinimumFood:         w.Supply.Raspberries,
		HazardDamagePerTurn: fullHealth,
	}}
	return Request{
		Game:  game{ID: gameID, Ruleset: rules, Map: "standard", Timeout: Timeout.Milliseconds(), Source: "custom"},
		Turn:  w.Round.Step,
		Board: board,
	}
}

func rulesetName(w *components.World) string {
	switch {
	case w.Board.EdgesJoined():
		return "wrapped"
	case len(w.Players) == 1:
		return "solo"
	}
	return "standard"
}

// For addresses a request to one player, alive or dead.
func (r Request) For(w *components.World, player *components.Player) Request {
	if player.Snake != nil {
		r.You = contestantOf(player, healthOf(w, player, fullHealth), bodyOf(r.Board.Size, player.Snake))
		return r
	}
	var body []Point
	for _, cell := range player.Life.Wrecks[0].Cells {
		body = append(body, pointOf(r.Board.Size, cell.At))
	}
	r.You = contestantOf(player, 0, body)
	return r
}

// contestantOf names a snake by its seat, since the players' own names are nobody else's business.
func contestantOf(player *components.Player, health int, body []Point) contestant {
	return contestant{
		Snake:          Snake{ID: fmt.Sprintf("snake-%d", player.Slot+1), Health: health, Body: body},
		Name:           fmt.Sprintf("Snake %d", player.Slot+1),
		Latency:        "0",
		Head:           body[0],
		Length:         len(body),
		Customizations: looks{Color: "#888888", Head: "default", Tail: "default"},
	}
}
