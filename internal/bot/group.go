package bot

import (
	"crypto/rand"
	"fmt"
	"iter"
	"slices"
	"sync"

	"snake/components"
	"snake/internal/battlesnake"
)

// Group is the bots of one round. It serves one world, on one goroutine.
type Group struct {
	strategies []strategy // by slot; nil for a person
	view       *view
	remotes    []*remote
	gameID     string
	ready      bool          // Ready has promised that Commands will not wait
	infoDone   chan struct{} // closed once every server's GET / is over; nil before they start
	closing    sync.WaitGroup
	pace       pacer
	early      earlyMoves
}

// Notice is something to tell the player about a remote bot.
type Notice struct {
	Player int    // its slot
	Name   string // safe to show
	Text   string // a fixed English sentence with a %s for the name
}

// NewGroup seats a bot for each name or URL, by slot. An empty name is a person's seat.
func NewGroup(names []string, seed uint64) (*Group, error) {
	group := &Group{strategies: make([]strategy, len(names)), view: newView(seed)}
	for slot, name := range names {
		switch {
		case name == "":
		case battlesnake.IsURL(name):
			server, err := battlesnake.NewServer(name)
			if err != nil {
				return nil, err
			}
			seat := &remote{server: server, slot: slot, name: RemoteName(len(group.remotes))}
			group.strategies[slot], group.remotes, group.gameID = seat, append(group.remotes, seat), rand.Text()
		default:
			bot, err := ByID(name)
			if err != nil {
				return nil, err
			}
			group.strategies[slot] = bot.newStrategy(group.view)
		}
	}
	return group, nil
}

// Forget drops what the bots have seen of the present step, for a world that has been corrected since.
func (c *Group) Forget() { c.view.step, c.view.foodField.checked, c.early.asked = -1, 0, question{} }

// RemoteName names a remote bot by how many others are seated before it. No
// part of its URL is shown, since any may be a secret.
func RemoteName(earlier int) string {
	if earlier == 0 {
		return "remote"
	}
	return fmt.Sprintf("remote %d", earlier+1)
}

// Commands appends each living bot's move for the coming step. It waits for
// remote bots, which are asked all at once, unless Ready has just said yes.
func (c *Group) Commands(w *components.World, commands []components.Command) []components.Command {
	if len(c.remotes) > 0 {
		<-c.fetchInfo()
	}
	c.ask(w)
	for _, seat := range c.remotes {
		seat.collect(w, !c.ready)
	}
	c.ready = false
	c.early.turnTo(w)
	c.think(w, nil)
	for c.early.seats < len(c.strategies) {
		c.decideNext(w)
	}
	c.early.asked = question{}
	return append(commands, c.early.commands...)
}

// command is a bot's move, and a change of its action button if it has a use for that.
func command(w *components.World, s strategy, snake *components.Snake) components.Command {
	c := components.Command{Player: snake.Player.Slot, Direction: s.move(w, snake)}
	hurries := false
	if h, ok := s.(hurrier); ok && w.CanHurry(snake.Player) {
		c.Direction, hurries = h.hurry(c.Direction)
	}
	if isSteered(w, snake) {
		c.Direction = snake.Heading()
	}
	switch holding := snake.Player.Control.Holding; {
	case hurries && !holding:
		c.Action = components.Press
	case holding && !hurries:
		c.Action = components.Release
	}
	return c
}

// Ready asks the remote and the thinking bots about the coming step, and reports whether
// Commands would return at once. It never blocks. A remote bot whose last answer was
// late is not waited for, so it slows the game down only once.
func (c *Group) Ready(w *components.World) bool {
	if len(c.remotes) > 0 {
		select {
		case <-c.fetchInfo():
		default:
			return false
		}
	}
	c.ask(w)
	c.ready = true
	for _, seat := range c.remotes {
		if seat.pending != nil && !seat.late {
			c.ready = false
		}
	}
	c.early.turnTo(w)
	return c.think(w, &c.pace) && c.ready
}

// fetchInfo asks all servers for their root pages, once. That comes before
// any /start, because each request holds the looks of every snake.
func (c *Group) fetchInfo() <-chan struct{} {
	if c.infoDone == nil {
		c.infoDone = make(chan struct{})
		go func() {
			var fetching sync.WaitGroup
			for _, seat := range c.remotes {
				fetching.Go(seat.fetchInfo)
			}
			fetching.Wait()
			close(c.infoDone)
		}()
	}
	return c.infoDone
}

func (c *Group) ask(w *components.World) {
	var due []*remote
	for _, seat := range c.remotes {
		if seat.collect(w, false); seat.due(w) && !w.Round.Over() {
			due = append(due, seat)
		}
	}
	c.sendTo(due, w, (*remote).ask)
}

// sendTo describes the world once, and calls send with each seat's request.
func (c *Group) sendTo(seats []*remote, w *components.World, send func(*remote, battlesnake.Request)) {
	if len(seats) == 0 {
		return
	}
	game := battlesnake.Game{ID: c.gameID, Servers: map[int]battlesnake.ServerStatus{}}
	for _, seat := range c.remotes {
		game.Servers[seat.slot] = seat.status
	}
	shared := game.Describe(w)
	for _, seat := range seats {
		send(seat, game.Address(shared, w, w.Players[seat.slot]))
	}
}

// Notices returns what has gone wrong with remote bots since the last call.
// Each kind of trouble is told once a bot.
func (c *Group) Notices() []Notice {
	var notices []Notice
	for _, seat := range c.remotes {
		for _, text := range seat.trouble.takeNotices() {
			notices = append(notices, Notice{Player: seat.slot, Name: seat.name, Text: text})
		}
	}
	return notices
}

// Failures yields the slot of each remote bot, and how often it has failed so far. The counts are final after Wait.
func (c *Group) Failures() iter.Seq2[int, Failures] {
	return func(yield func(int, Failures) bool) {
		for _, seat := range c.remotes {
			if !yield(seat.slot, seat.trouble.counts()) {
				return
			}
		}
	}
}

// Close tells remote bots that the round has ended. It never blocks.
func (c *Group) Close(w *components.World) {
	started := slices.DeleteFunc(slices.Clone(c.remotes), func(seat *remote) bool { return !seat.started })
	c.sendTo(started, w, func(seat *remote, request battlesnake.Request) { c.closing.Go(seat.end(request)) })
}

// Wait returns once Close's messages are delivered or given up on.
func (c *Group) Wait() { c.closing.Wait() }
