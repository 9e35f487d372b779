package battlesnake

import (
	"fmt"

	"snake/components"
)

// PlacedTurn is a turn whose snakes, food and hazards have been put in a world.
type PlacedTurn struct {
	turn  Turn
	world *components.World
	food  []*components.Thing
}

// Place puts the turn in a world that has a player for each snake, and a Ground if the turn has hazards.
func (t Turn) Place(w *components.World) PlacedTurn {
	placed := PlacedTurn{turn: t, world: w}
	w.Round.Step = t.number
	for slot, snake := range t.Board.Snakes {
		poses, _ := snake.poses(w.Board.Size) // it has been checked
		w.SpawnSnake(w.Players[slot], poses, len(snake.Body)-len(poses))
	}
	for _, spare := range w.Players[len(t.Board.Snakes):] {
		spare.Life.Left = 0
	}
	for _, food := range t.Board.Food {
		placed.food = append(placed.food, w.SpawnRaspberry(food.position(w.Board.Size)))
	}
	if t.HasHazards() {
		t.layHazards(w.Ground())
	}
	return placed
}

// Resume undoes what the opening of the round has done to the turn: it fills every health, and ends a round with one snake left.
func (p PlacedTurn) Resume() error {
	w := p.world
	if name := p.turn.ruleset; name != "" && !p.turn.Wrapped() && w.Board.EdgesJoined() {
		return fmt.Errorf("the ruleset %q has walls, but this mode or a twist joins the edges", name)
	}
	for slot, snake := range p.turn.Board.Snakes {
		if hunger := w.HungerOf(w.Players[slot]); hunger != nil {
			if hunger.Left = snake.Health; snake.Health < 1 {
				return fmt.Errorf("snake %q needs a health of at least 1", snake.ID)
			}
		}
	}
	w.Round.Outcome = components.Unfinished
	return nil
}

// Commands are the turn's moves.
func (p PlacedTurn) Commands() (commands []components.Command) {
	for slot, snake := range p.turn.Board.Snakes {
		if move, given := p.turn.Moves[snake.ID]; given {
			commands = append(commands, components.Command{Player: slot, Direction: move})
		}
	}
	return commands
}

// Remains is what the world has left of the turn's own snakes and food.
func (p PlacedTurn) Remains() Board {
	w := p.world
	board := Board{Size: w.Board.Size, Food: []Point{}, Snakes: []Snake{}}
	for _, food := range p.food {
		if w.Exists(food) {
			board.Food = append(board.Food, pointOf(board.Size, food.Position()))
		}
	}
	for slot, snake := range p.turn.Board.Snakes {
		if player := w.Players[slot]; player.Snake != nil {
			board.Snakes = append(board.Snakes, Snake{snake.ID, healthOf(w, player, snake.Health), bodyOf(board.Size, player.Snake)})
		}
	}
	return board
}
