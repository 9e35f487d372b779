package bot

import (
	"crypto/rand"
	"fmt"
	"sync"

	"snake/components"
	"snake/internal/battlesnake"
)

// Crew is the bots of one round. It serves one world, on one goroutine.
type Crew struct {
	brains  []brain // by slot; nil for a person
	remotes []*remote
	gameID  string
	ready   bool // Ready has promised that Commands will not wait
	closing sync.WaitGroup
}

// Notice is something to tell the player about a remote bot.
type Notice struct {
	Player int    // its slot
	Name   string // safe to show
	Text   string // a fixed English sentence with a %s for the name
}

// NewCrew seats a bot for each name or URL, by slot. An empty name is a person's seat.
func NewCrew(names []string, seed uint64) (*Crew, error) {
	crew, shared := &Crew{brains: make([]brain, len(names))}, newView(seed)
	for slot, name := range names {
		switch {
		case name == "":
		case battlesnake.IsURL(name):
			server, err := battlesnake.NewServer(name)
			if err != nil {
				return nil, err
			}
			seat := &remote{server: server, slot: slot, name: RemoteName(len(crew.remotes)), told: map[error]bool{}}
			crew.brains[slot], crew.remotes, crew.gameID = seat, append(crew.remotes, seat), rand.Text()
		default:
			bot, err := ByID(name)
			if err != nil {
				return nil, err
			}
			crew.brains[slot] = bot.newBrain(shared)
		}
	}
	return crew, nil
}

// RemoteName is what the remote bot that follows so many others is called. No
// part of its URL is shown, since any may be a secret.
func RemoteName(earlier int) string {
	if earlier == 0 {
		return "remote"
	}
	return fmt.Sprintf("remote %d", earlier+1)
}

// Commands appends each living bot's move for the coming step. It waits for
// remote bots, which are asked all at once, unless Ready has just said yes.
func (c *Crew) Commands(w *components.World, commands []components.Command) []components.Command {
	c.ask(w)
	for _, seat := range c.remotes {
		seat.collect(w, !c.ready)
	}
	c.ready = false
	for slot, brain := range c.brains {
		if snake := w.Players[slot].Snake; brain != nil && snake != nil {
			commands = append(commands, components.Command{Player: slot, Direction: brain.move(w, snake)})
		}
	}
	return commands
}

// Ready asks the remote bots about the coming step, and reports whether
// Commands would return at once. It never blocks. A bot whose last answer was
// late is not waited for, so it slows the game down only once.
func (c *Crew) Ready(w *components.World) bool {
	c.ask(w)
	c.ready = true
	for _, seat := range c.remotes {
		if seat.pending != nil && !seat.late {
			c.ready = false
		}
	}
	return c.ready
}

func (c *Crew) ask(w *components.World) {
	var described *battlesnake.Request
	for _, seat := range c.remotes {
		if seat.collect(w, false); !seat.due(w) || w.Round.Over() {
			continue
		}
		if described == nil {
			described = new(battlesnake.Describe(w, c.gameID))
		}
		seat.ask(described.For(w, w.Players[seat.slot]))
	}
}

// Notices returns what has gone wrong with remote bots since the last call.
// Each kind of trouble is told once a bot.
func (c *Crew) Notices() []Notice {
	var notices []Notice
	for _, seat := range c.remotes {
		notices, seat.notices = append(notices, seat.notices...), nil
	}
	return notices
}

// Close tells remote bots that the round has ended. It never blocks.
func (c *Crew) Close(w *components.World) {
	for _, seat := range c.remotes {
		if seat.started {
			c.closing.Go(seat.farewell(battlesnake.Describe(w, c.gameID).For(w, w.Players[seat.slot])))
		}
	}
}

// Wait returns once Close's messages are delivered or given up on.
func (c *Crew) Wait() { c.closing.Wait() }
