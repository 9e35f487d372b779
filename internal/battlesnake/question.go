package battlesnake

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Question is a request for a move, as a bot reads it.
type Question struct {
	Turn    Turn
	You     int           // its place among the board's snakes
	Timeout time.Duration // the protocol's usual one, if the request has none
}

// received is the part of a request that a move depends on. The rest may be of any shape.
type received struct {
	Game struct {
		Timeout int32 `json:"timeout"`
		Ruleset struct {
			Name     string `json:"name"`
			Settings struct {
				Damage *int `json:"hazardDamagePerTurn"`
			} `json:"settings"`
		} `json:"ruleset"`
	} `json:"game"`
	Turn  int32 `json:"turn"`
	Board struct {
		Board
		Hazards []Point `json:"hazards"`
	} `json:"board"`
	You *struct {
		ID string `json:"id"`
	} `json:"you"`
}

// ParseQuestion reads a request. Unlike ParseTurn it makes the best of a game that
// it does not know, since a bot has to move: any ruleset will do, and so will a body with gaps.
func ParseQuestion(body []byte) (Question, error) {
	var request received
	if err := json.Unmarshal(body, &request); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			key := cmp.Or(wrong.Field[strings.LastIndex(wrong.Field, ".")+1:], "a request")
			return Question{}, fmt.Errorf("%s cannot be a JSON %s", key, wrong.Value)
		}
		return Question{}, err
	}
	board, rules := request.Board.Board, request.Game.Ruleset
	you := slices.IndexFunc(board.Snakes, func(s Snake) bool { return request.You != nil && s.ID == request.You.ID })
	if you < 0 {
		return Question{}, errors.New(`"you" is not among the board's snakes`)
	}
	question := Question{You: you, Timeout: Timeout, Turn: Turn{
		Board: board, number: max(0, int(request.Turn)),
		ruleset: rules.Name, hazards: request.Board.Hazards, damage: rules.Settings.Damage,
	}}
	if request.Game.Timeout > 0 {
		question.Timeout = time.Duration(request.Game.Timeout) * time.Millisecond
	}
	if question.Turn.damage == nil {
		question.Turn.damage = new(usualDamage)
	}
	return question, question.Turn.check()
}
