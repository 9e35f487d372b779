package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"snake/components"
	"snake/internal/battlesnake"
	"snake/internal/match"
	"snake/systems/twists"
)

// maxTurnBytes is enough for a snake that fills the largest board.
const maxTurnBytes = 16 << 20

type stepCommand struct {
	rulesFlags
}

func (c stepCommand) Run(streams Streams) error {
	setup, err := c.setup(streams.warn)
	if err != nil {
		return err
	}
	setup.Level, setup.Raspberries = nil, 0
	if err := setup.Check(); err != nil {
		return err
	}
	lines := bufio.NewScanner(transform.NewReader(streams.In, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(make([]byte, 64<<10), maxTurnBytes)
	boards := json.NewEncoder(streams.Out)
	number := 1
	for ; lines.Scan(); number++ {
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		next, err := playTurn(setup, line)
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if err := boards.Encode(next); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: it is longer than %d MiB", number, maxTurnBytes>>20)
	}
	return lines.Err()
}

func playTurn(setup match.Setup, line []byte) (battlesnake.Board, error) {
	turn, err := battlesnake.ParseTurn(line)
	if err != nil {
		return battlesnake.Board{}, err
	}
	if turn.Wrapped() {
		setup = setup.With(twists.Wrap)
	}
	setup.Board = turn.Board.Size
	setup.Seats = slices.Repeat([]match.Seat{{Bot: "given"}}, max(1, len(turn.Board.Snakes))) // a match needs at least one seat
	var placed battlesnake.PlacedTurn
	m, err := match.Arranged(setup, noNewItems{}, func(w *components.World) { placed = turn.Place(w) })
	if err != nil {
		return battlesnake.Board{}, err
	}
	return placed.Play(m.Step)
}

// noNewItems answers every random decision with "no choice", so that nothing new appears on the board.
type noNewItems struct{}

func (noNewItems) Decide(components.Topic, int, func() int) int { return components.NoChoice }
