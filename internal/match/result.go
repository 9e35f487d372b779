package match

import (
	"cmp"
	"fmt"

	"snake/components"
)

// Result is how a round stands, as the command line prints it.
type Result struct {
	Seed    uint64             `json:"seed"`
	Steps   int                `json:"steps"`
	Outcome components.Outcome `json:"outcome"`
	Hash    string             `json:"hash"`
	Snakes  []Standing         `json:"snakes"`
}

// Standing is one player's part of a Result.
type Standing struct {
	Name   string              `json:"name"`
	Team   int                 `json:"team,omitempty"` // from 1
	Score  int                 `json:"score"`          // its own part of its team's
	Length int                 `json:"length"`
	Head   components.Position `json:"head"` // its last cell on the board
	Winner bool                `json:"winner"`

	// A match does not know who steers, so whoever asked a server for the moves fills these in.
	FailedMoves   *int `json:"failed_moves,omitempty"`   // nil unless a server steers the snake
	OtherFailures int  `json:"other_failures,omitempty"` // of GET /, /start and /end
}

// Result reports the round as it stands.
func (m *Match) Result() Result {
	w := m.World
	result := Result{Seed: m.Setup.Seed, Steps: w.Round.Step, Outcome: w.Round.Outcome, Hash: fmt.Sprintf("%016x", m.Hash())}
	for slot, player := range w.Players {
		seat := m.Setup.Seats[slot]
		result.Snakes = append(result.Snakes, Standing{
			Name:   cmp.Or(seat.Name, seat.Bot, fmt.Sprintf("Player %d", m.Setup.PlayerNumber(slot))),
			Team:   player.Team(),
			Score:  player.Score.Points,
			Length: player.Length(),
			Head:   lastCell(w.Board, player),
			Winner: player.Score.Winner,
		})
	}
	return result
}

func lastCell(board *components.Board, player *components.Player) components.Position {
	if player.Snake != nil {
		return player.Snake.Head.Position()
	}
	if len(player.Life.Wrecks) == 0 { // a newcomer, who waits for a first snake
		return player.Life.Spot
	}
	wreck := player.Life.Wrecks[0]
	if wreck.Crash.Cause != "" && board.Contains(wreck.Crash.At) {
		return wreck.Crash.At
	}
	return wreck.Cells[0].At
}
