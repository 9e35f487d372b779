package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"snake/internal/battlesnake"
	"snake/internal/battlesnake/position"
	"snake/internal/match"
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
	opened, err := position.Open(setup, turn)
	if err != nil {
		return battlesnake.Board{}, err
	}
	return opened.Play(), nil
}
