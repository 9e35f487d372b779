package seats

import "snake/components"

// maxTaps is how many taps may wait. Each gets a step of its own, as turns do.
const maxTaps = 2

// actionButton is a person's action button between two steps.
type actionButton struct {
	taps int // presses that no step has had yet
	held bool
}

func (b *actionButton) update(pressed, held bool) {
	if b.held = held; pressed {
		b.taps = min(b.taps+1, maxTaps)
	}
}

// commands appends what brings a player's Control in line with the button. Since it
// compares the two, it needs no release to be seen, and mends a continued or rewound round.
func (b *actionButton) commands(player *components.Player, commands []components.Command) []components.Command {
	holding := player.Control.Holding
	if b.taps > 0 || b.held && !holding {
		commands = append(commands, components.Command{Player: player.Slot, Direction: components.NoTurn, Action: components.Press})
		b.taps, holding = max(b.taps-1, 0), true
	}
	if holding && !b.held {
		commands = append(commands, components.Command{Player: player.Slot, Direction: components.NoTurn, Action: components.Release})
	}
	return commands
}
