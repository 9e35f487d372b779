package battlesnake

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"snake/components"
)

// Turn is a board, and the moves to make on it by snake ID. A snake with no move goes straight on.
type Turn struct {
	Board   Board
	Moves   map[string]components.Direction
	ruleset string // empty if the line names none
}

// The rulesets that a turn may name. Without hazards, solo and royale step as standard does.
const (
	standard = "standard"
	solo     = "solo"
	royale   = "royale"
	wrapped  = "wrapped"
)

var rulesets = []string{standard, solo, royale, wrapped}

// Wrapped reports whether the turn's ruleset joins the edges of the board.
func (t Turn) Wrapped() bool { return t.ruleset == wrapped }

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
		heading, adjacent := headingBetween(size, poses[i].At, poses[i-1].At)
		if !adjacent {
			return nil, fmt.Errorf("is broken at %d,%d", point.X, point.Y)
		}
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

// PlacedTurn is a turn whose snakes and food have been put in a world.
type PlacedTurn struct {
	turn  Turn
	world *components.World
	food  []*components.Thing
}

// Place puts the snakes and food in a world that has a player for each snake.
func (t Turn) Place(w *components.World) PlacedTurn {
	placed := PlacedTurn{turn: t, world: w}
	for slot, snake := range t.Board.Snakes {
		poses, _ := snake.poses(w.Board.Size) // ParseTurn has checked it
		w.SpawnSnake(w.Players[slot], poses, len(snake.Body)-len(poses))
	}
	for _, spare := range w.Players[len(t.Board.Snakes):] {
		spare.Life.Left = 0
	}
	for _, food := range t.Board.Food {
		placed.food = append(placed.food, w.SpawnRaspberry(food.position(w.Board.Size)))
	}
	return placed
}

// Play makes the turn's moves with step, once the round has opened. It returns
// what is left of the turn's own snakes and food.
func (p PlacedTurn) Play(step func([]components.Command)) (Board, error) {
	w := p.world
	if name := p.turn.ruleset; name != "" && name != wrapped && w.Board.EdgesJoined() {
		return Board{}, fmt.Errorf("the ruleset %q has walls, but this mode or a twist joins the edges", name)
	}
	var commands []components.Command
	for slot, snake := range p.turn.Board.Snakes {
		if hunger := w.HungerOf(w.Players[slot]); hunger != nil {
			if hunger.Left = snake.Health; snake.Health < 1 {
				return Board{}, fmt.Errorf("snake %q needs a health of at least 1", snake.ID)
			}
		}
		if move, given := p.turn.Moves[snake.ID]; given {
			commands = append(commands, components.Command{Player: slot, Direction: move})
		}
	}
	w.Round.Outcome = components.Unfinished // so that a board with one snake left still steps
	step(commands)

	next := Board{Size: w.Board.Size, Food: []Point{}, Snakes: []Snake{}}
	for _, food := range p.food {
		if w.Exists(food) {
			next.Food = append(next.Food, pointOf(next.Size, food.Position()))
		}
	}
	for slot, snake := range p.turn.Board.Snakes {
		if player := w.Players[slot]; player.Snake != nil {
			next.Snakes = append(next.Snakes, Snake{snake.ID, healthOf(w, player, snake.Health), bodyOf(next.Size, player.Snake)})
		}
	}
	return next, nil
}
