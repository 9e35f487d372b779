package seats_test

import (
	"fmt"
	"time"

	"snake/components"
	"snake/internal/match"
	"snake/scenes/seats"
	"snake/systems/modes"
)

// circler turns one seat's snake clockwise in every step.
type circler struct{ slot int }

func (circler) Ready(*components.World, time.Duration) bool { return true }

func (c circler) Commands(w *components.World, commands []components.Command) []components.Command {
	if snake := w.Players[c.slot].Snake; snake != nil {
		commands = append(commands, components.Command{Player: c.slot, Direction: snake.Heading().Clockwise()})
	}
	return commands
}

func (circler) Close(*components.World) {}

// A scene lists a Controller among its play.Parts. The loop then does this for each step.
func ExampleController() {
	m, _ := match.New(match.Default(modes.Single), nil)
	var controller seats.Controller = circler{slot: 0}
	for range 3 {
		if controller.Ready(m.World, 0) {
			m.Step(controller.Commands(m.World, nil))
		}
		fmt.Println(m.World.Players[0].Snake.Heading())
	}
	// Output:
	// down
	// left
	// up
}
