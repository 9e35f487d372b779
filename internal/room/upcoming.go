package room

import (
	"slices"

	"snake/components"
)

// Upcoming is the commands that are known for the steps to come, by step.
type Upcoming map[int][]components.Command

// Add takes in a Steer, unless the seat would have more than MaxCommands in that step.
func (u Upcoming) Add(s Steer) bool {
	commands, ok := s.After(u[s.Step])
	u[s.Step] = commands
	return ok
}

// After is a step's commands once they have taken the Steer in. It leaves the given ones as they are.
func (s Steer) After(commands []components.Command) ([]components.Command, bool) {
	others := slices.DeleteFunc(slices.Clone(commands), func(c components.Command) bool { return c.Player == s.Slot })
	switch {
	case s.Replace:
		return append(others, s.Commands...), true
	case len(commands)-len(others)+len(s.Commands) > MaxCommands:
		return commands, false
	}
	return slices.Concat(commands, s.Commands), true
}

// Moves is bots' commands for a world's next step, seat by seat. It leaves out those that would change nothing.
func Moves(w *components.World, commands []components.Command) (moves []Steer) {
	for _, command := range commands {
		snake := w.Players[command.Player].Snake
		if command.Action == components.NoAction && snake != nil && command.Direction == snake.Heading() {
			continue
		}
		if len(moves) == 0 || moves[len(moves)-1].Slot != command.Player {
			moves = append(moves, Steer{Step: w.Round.Step + 1, Slot: command.Player})
		}
		last := &moves[len(moves)-1]
		last.Commands = append(last.Commands, command)
	}
	return moves
}
