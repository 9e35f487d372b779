package battlesnake

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"snake/components"
)

// Turn is a position, and the moves to make in it by snake ID. A snake with no move goes straight on.
type Turn struct {
	Board Board                           `json:"board"`
	Moves map[string]components.Direction `json:"moves"`
}

// maxPile is the most food and segments on one cell. Each is checked against all the others.
const maxPile = 64

// Check refuses a turn that no game could reach.
func (t Turn) Check() error {
	if t.Board.Size == (components.Size{}) {
		return errors.New(`there is no "board" with a width and a height`)
	}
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
	return t.checkPiles(taken)
}

func (t Turn) checkPiles(taken []components.Position) error {
	piles := map[components.Position]int{}
	for _, at := range taken {
		if piles[at]++; piles[at] > maxPile {
			point := pointOf(t.Board.Size, at)
			return fmt.Errorf("more than %d things lie on %d,%d", maxPile, point.X, point.Y)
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

// Staged is a checked turn laid out in a world that has a player for each of its snakes.
type Staged struct {
	turn  Turn
	world *components.World
	food  []*components.Thing
}

// Stage lays out a turn that has passed Check.
func (t Turn) Stage(w *components.World) Staged {
	staged := Staged{turn: t, world: w}
	for slot, snake := range t.Board.Snakes {
		poses, _ := snake.poses(w.Board.Size) // checked
		w.SpawnSnake(w.Players[slot], poses, len(snake.Body)-len(poses))
	}
	for _, spare := range w.Players[len(t.Board.Snakes):] {
		spare.Life.Left = 0
	}
	for _, food := range t.Board.Food {
		staged.food = append(staged.food, w.SpawnRaspberry(food.position(w.Board.Size)))
	}
	return staged
}

// Play makes the turn's moves with step, once the round has opened. It returns
// what is left of the turn's own snakes and food.
func (s Staged) Play(step func([]components.Command)) (Board, error) {
	w := s.world
	var commands []components.Command
	for slot, snake := range s.turn.Board.Snakes {
		if hunger := w.HungerOf(w.Players[slot]); hunger != nil {
			if hunger.Left = snake.Health; snake.Health < 1 {
				return Board{}, fmt.Errorf("snake %q needs a health of at least 1", snake.ID)
			}
		}
		if move, given := s.turn.Moves[snake.ID]; given {
			commands = append(commands, components.Command{Player: slot, Direction: move})
		}
	}
	w.Round.Outcome = components.Unfinished // even a won position has a next one
	step(commands)

	next := Board{Size: w.Board.Size, Food: []Point{}, Snakes: []Snake{}}
	for _, food := range s.food {
		if w.Exists(food) {
			next.Food = append(next.Food, pointOf(next.Size, food.Position()))
		}
	}
	for slot, snake := range s.turn.Board.Snakes {
		if player := w.Players[slot]; player.Snake != nil {
			next.Snakes = append(next.Snakes, Snake{snake.ID, healthOf(w, player, snake.Health), bodyOf(next.Size, player.Snake)})
		}
	}
	return next, nil
}
