package battlesnake

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"snake/components"
)

// Turn is a board, and the moves to make on it by snake ID. A snake with no move goes straight on.
type Turn struct {
	Board Board
	Moves map[string]components.Direction

	number  int    // 0 unless it comes from a request
	ruleset string // empty if the line names none
	hazards []Point
	damage  *int // of each hazard; nil if the line gives none
}

// The rulesets that a turn may name. A turn of solo or royale is one of standard: new hazards, like new food, are no part of it.
const (
	standard           = "standard"
	solo               = "solo"
	royale             = "royale"
	wrapped            = "wrapped"
	constrictor        = "constrictor"
	wrappedConstrictor = "wrapped_constrictor"
)

var rulesets = []string{standard, solo, royale, wrapped, constrictor, wrappedConstrictor}

// Wrapped reports whether the turn's ruleset joins the edges of the board.
func (t Turn) Wrapped() bool { return strings.Contains(t.ruleset, wrapped) }

// Constricts reports whether snakes grow in every turn of its ruleset.
func (t Turn) Constricts() bool { return strings.Contains(t.ruleset, constrictor) }

// HasHazards reports whether any cell changes the health of a head that enters it.
func (t Turn) HasHazards() bool { return len(t.hazards) > 0 && t.damage != nil && *t.damage != 0 }

// maxPerCell is the most food and segments on one cell. It bounds the time
// for collisions, where each is checked against all the others.
const maxPerCell = 64

// check refuses a turn that no game could reach.
func (t Turn) check() error {
	var taken []components.Position
	for _, food := range t.Board.Food {
		at := food.position(t.Board.Size)
		if !t.Board.Contains(at) {
			return fmt.Errorf("the food at %d,%d is off the board", food.X, food.Y)
		}
		taken = append(taken, at)
	}
	ids := map[string]bool{}
	for _, snake := range t.Board.Snakes {
		if ids[snake.ID] {
			return fmt.Errorf("two snakes have the ID %q", snake.ID)
		}
		ids[snake.ID] = true
		poses, err := snake.poses(t.Board.Size)
		if err != nil {
			return fmt.Errorf("snake %q %w", snake.ID, err)
		}
		for _, pose := range poses {
			taken = append(taken, pose.At)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(t.Moves)) {
		if !ids[id] {
			return fmt.Errorf("there is a move for %q, but no such snake", id)
		}
	}
	return t.checkCrowding(taken)
}

func (t Turn) checkCrowding(taken []components.Position) error {
	counts := map[components.Position]int{}
	for _, at := range taken {
		if counts[at]++; counts[at] > maxPerCell {
			point := pointOf(t.Board.Size, at)
			return fmt.Errorf("more than %d things lie on %d,%d", maxPerCell, point.X, point.Y)
		}
	}
	return nil
}

// checkBodies refuses a body with a gap, which no ruleset makes, though a map may.
func (t Turn) checkBodies() error {
	for _, snake := range t.Board.Snakes {
		poses, _ := snake.poses(t.Board.Size) // check tells of its errors
		for i := 1; i < len(poses); i++ {
			if _, adjacent := headingBetween(t.Board.Size, poses[i].At, poses[i-1].At); !adjacent {
				return fmt.Errorf("snake %q is broken at %d,%d", snake.ID, snake.Body[i].X, snake.Body[i].Y)
			}
		}
	}
	return nil
}

// poses are the cells that a snake lies on, each with the heading that entered it.
func (s Snake) poses(size components.Size) ([]components.Pose, error) {
	body := s.Body
	if len(body) == 0 {
		return nil, errors.New("has no body")
	}
	for len(body) > 1 && body[len(body)-1] == body[len(body)-2] {
		body = body[:len(body)-1]
	}
	poses := make([]components.Pose, len(body))
	for i, point := range body {
		if poses[i].At = point.position(size); !size.Contains(poses[i].At) {
			return nil, fmt.Errorf("is off the board at %d,%d", point.X, point.Y)
		}
		if i == 0 {
			continue
		}
		heading, _ := headingBetween(size, poses[i].At, poses[i-1].At)
		poses[i-1].Heading, poses[i].Heading = heading, heading
	}
	return poses, nil
}

// headingBetween is the move from one cell to another, across an edge too.
func headingBetween(size components.Size, from, to components.Position) (components.Direction, bool) {
	for _, heading := range components.Directions {
		next := from.Step(heading)
		if (next.X+size.Width)%size.Width == to.X && (next.Y+size.Height)%size.Height == to.Y {
			return heading, true
		}
	}
	return 0, false
}
