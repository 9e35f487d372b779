package battlesnake

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snake/components"
)

// ParseTurn reads a line that holds a board and its moves; a whole request will
// do. It refuses whatever it would otherwise have to skip or guess at, except
// extra fields that cannot change the next board.
func ParseTurn(line []byte) (Turn, error) {
	if err := json.Unmarshal(line, new(json.RawMessage)); err != nil {
		return Turn{}, err // so the reader meets only one whole, valid value
	}
	r, turn := reader{json.NewDecoder(bytes.NewReader(line))}, Turn{}
	err := r.object("the line",
		field{"board", required, func() error { return r.board(&turn) }},
		field{"moves", expected, func() error { return r.moves(&turn.Moves) }},
		field{"game", optional, func() error { return r.game(&turn) }},
	)
	if err != nil {
		return Turn{}, err
	}
	if len(turn.hazards) > 0 && turn.damage == nil {
		return Turn{}, errors.New(`the board has hazards, but "game" has no "ruleset" with "settings" and their "hazardDamagePerTurn"`)
	}
	return turn, cmp.Or(turn.check(), turn.checkBodies())
}

func (r reader) board(turn *Turn) error {
	board := &turn.Board
	return r.object(`"board"`,
		scalar(r, "width", required, &board.Width),
		scalar(r, "height", required, &board.Height),
		list(r, "food", expected, &board.Food, r.point),
		list(r, "snakes", expected, &board.Snakes, r.snake),
		list(r, "hazards", optional, &turn.hazards, r.point),
	)
}

func (r reader) snake(snake *Snake) error {
	return r.object("a snake",
		scalar(r, "id", optional, &snake.ID),
		scalar(r, "health", optional, &snake.Health),
		list(r, "body", required, &snake.Body, r.point),
	)
}

func (r reader) point(point *Point) error {
	return r.object("a cell", scalar(r, "x", required, &point.X), scalar(r, "y", required, &point.Y))
}

func (r reader) moves(moves *map[string]components.Direction) error {
	*moves = map[string]components.Direction{}
	return r.members(`"moves"`, func(id string) error {
		if _, repeated := (*moves)[id]; repeated {
			return fmt.Errorf("there are two moves for %q", id)
		}
		var move components.Direction
		if err := decode(r, id, &move); err != nil {
			return fmt.Errorf(`in "moves", %w`, err)
		}
		(*moves)[id] = move
		return nil
	})
}

func (r reader) game(turn *Turn) error {
	settings := func() error {
		return r.object(`"settings"`, field{"hazardDamagePerTurn", optional, func() error {
			turn.damage = new(int)
			return decode(r, "hazardDamagePerTurn", turn.damage)
		}})
	}
	return r.object(`"game"`, field{"ruleset", expected, func() error {
		if err := r.object(`"ruleset"`, scalar(r, "name", required, &turn.ruleset), field{"settings", optional, settings}); err != nil {
			return err
		}
		if !slices.Contains(rulesets, turn.ruleset) {
			return fmt.Errorf("step cannot apply the ruleset %q, only %s", turn.ruleset, strings.Join(rulesets, ", "))
		}
		return nil
	}})
}

// meaningfulKeys change the next board, so none may be skipped for being misspelt or in the wrong object.
var meaningfulKeys = []string{"board", "moves", "game", "ruleset", "width", "height", "food", "snakes", "hazards", "health", "body"}

// resembledKey is the meaningful key that an extra one may have been meant as.
func resembledKey(extra string) (string, bool) {
	if extra == "name" { // a word of the protocol, though one letter from "game"
		return "", false
	}
	for _, key := range meaningfulKeys {
		if withinOneTypo(extra, key) {
			return key, true
		}
	}
	return "", false
}

// withinOneTypo allows one letter to be added, dropped, changed, or swapped with the next.
func withinOneTypo(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
