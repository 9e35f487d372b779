package bot

import "snake/components"

// Crew is the bots of one round. It serves one world, on one goroutine.
type Crew struct {
	view   *view
	brains []brain // by slot; nil for a person
}

// Notice is something to tell the player about a remote bot.
type Notice struct {
	Player int    // its slot
	Name   string // safe to show
	Text   string // a fixed English sentence with a %s for the name
}

// NewCrew seats a bot for each name, by slot. An empty name is a person's seat.
func NewCrew(names []string, seed uint64) (*Crew, error) {
	crew := &Crew{view: newView(seed), brains: make([]brain, len(names))}
	for slot, name := range names {
		if name == "" {
			continue
		}
		bot, err := ByID(name)
		if err != nil {
			return nil, err
		}
		crew.brains[slot] = bot.newBrain(crew.view)
	}
	return crew, nil
}

// Commands appends each living bot's move for the coming step.
func (c *Crew) Commands(w *components.World, commands []components.Command) []components.Command {
	for slot, brain := range c.brains {
		if snake := w.Players[slot].Snake; brain != nil && snake != nil {
			commands = append(commands, components.Command{Player: slot, Direction: brain.move(w, snake)})
		}
	}
	return commands
}

// Ready reports whether Commands would return at once. It never blocks.
func (c *Crew) Ready(*components.World) bool { return true }

// Notices returns what has gone wrong with remote bots since the last call.
func (c *Crew) Notices() []Notice { return nil }

// Close tells remote bots that the round has ended. It never blocks.
func (c *Crew) Close(*components.World) {}
