// Package client takes part in a room.
//
//	Client      the room as it stands. One goroutine polls it, and nothing in it blocks
//	Round       a round: the server's steps, and guesses ahead of them
//	Pilot       a built-in bot in a person's seat
//	connection  the socket, which it opens again whenever the line is cut
//	clock       the room's time, and how far ahead of it to play
package client

import (
	"context"
	"net"
	"time"

	"snake/internal/lobby"
	"snake/internal/room"
)

// wishEvery is the least time between two plans or sittings, which a held key changes much faster.
const wishEvery = 200 * time.Millisecond

// Options say who joins.
type Options struct {
	room.Sitting
	// Token, if set, asks for the seat that an earlier client had. If that has lapsed, this one gets a new seat.
	Token string
	// Dial, if set, opens the connections.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
}

// Client is a member of a room. Its fields are only to be read, and change only in Poll.
type Client struct {
	Link   room.Link
	Me     int    // the member's ID; 0 until it is let in
	Token  string // by which it can return to its seat
	Roster room.Roster
	Plan   lobby.Plan
	// Plans counts those that have come, so that a change can be seen. It leaves out any that an owner has overtaken.
	Plans int
	// Round is the latest that has begun, or nil.
	Round *Round
	// Ended is why the client is out of the room, or "".
	Ended room.Reason

	connection *connection
	opening    *room.Opening // of a round that is yet to have its stream and its roster
	timing     room.Timing
	coming     *Round
	unread     []room.Message // left for the next Poll
	cutOff     room.Reason    // why the connection ended after them, or ""
	refusals   []room.Reason

	sitting   room.Sitting
	wishes    map[room.Kind][]byte // still to be sent
	lastWish  time.Time
	plansDue  int    // sent, and not yet answered
	sentPlan  []byte // the last of them
	latencies []time.Duration
}

// Join starts to connect, and returns at once. A link with no code asks its server for a new room.
func Join(link room.Link, options Options) *Client {
	hello := room.Hello{Version: room.Current, Name: options.Name, People: options.People, Token: options.Token, Create: link.Code == ""}
	if hello.Create {
		link.Code = room.NewCode() // chosen here, since a proxy picks the server by it
	}
	return &Client{Link: link, Token: options.Token, sitting: options.Sitting, wishes: map[room.Kind][]byte{}, connection: connect(link, hello, options.Dial)}
}

// Poll takes in what the server has sent.
func (c *Client) Poll() {
	if c.Ended != "" {
		return
	}
	if len(c.unread) == 0 {
		c.unread, c.cutOff = c.connection.take()
	}
	for len(c.unread) > 0 {
		message, before := c.unread[0], c.coming
		c.unread = c.unread[1:]
		if reason := c.receive(message); reason != "" {
			c.leave(reason)
			return
		}
		if c.coming != nil && c.coming != before {
			return // making a round's world and first drawing it are too much for one frame
		}
	}
	switch {
	case c.cutOff != "":
		c.leave(c.cutOff)
	case c.Round != nil && c.Round.failed:
		c.leave(room.OutOfStep)
	case len(c.wishes) > 0 && time.Since(c.lastWish) >= wishEvery:
		c.sendWishes()
	}
}

// receive gives a reason to leave, or "".
func (c *Client) receive(message room.Message) room.Reason {
	ok := true
	switch message.Kind {
	case room.KindWelcome:
		welcome, _ := room.ParseJSON[room.Welcome](message) // the connection has checked it
		if c.Token != "" {
			c.Sit(c.sitting) // it may have been lost with the line
		}
		if c.plansDue > 0 && c.wishes[room.KindPlan] == nil {
			c.wishes[room.KindPlan] = c.sentPlan // and so may this
		}
		c.Me, c.Token, c.plansDue = welcome.Member, welcome.Token, 0
		if round := c.latest(); round != nil {
			round.commands.forget()
		}
	case room.KindPlan:
		return c.receivePlan(message)
	case room.KindRoster:
		var roster room.Roster
		roster, ok = room.ParseJSON[room.Roster](message)
		if ok = ok && roster.Tidy(); ok {
			c.Roster = roster
			c.seatRound()
		}
	case room.KindRefusal:
		var reason room.Reason
		reason, ok = room.ParseJSON[room.Reason](message)
		c.refusals = append(c.refusals[:min(len(c.refusals), 2)], reason)
	case room.KindOpening:
		opening, reason := parseOpening(message)
		c.opening, c.coming, c.timing = &opening, nil, room.Timing{}
		return reason
	default:
		return c.receiveInRound(message)
	}
	if !ok {
		return room.Garbled
	}
	return ""
}

func (c *Client) receivePlan(message room.Message) room.Reason {
	plan, ok := room.ParseJSON[lobby.Plan](message)
	plan, err := room.CheckPlan(plan)
	if !ok || err != nil {
		return room.UnknownGame
	}
	if c.Plan, c.plansDue = plan, max(c.plansDue-1, 0); c.plansDue == 0 && c.wishes[room.KindPlan] == nil {
		c.Plans++
	}
	return ""
}

func (c *Client) receiveInRound(message room.Message) room.Reason {
	var ok bool
	switch {
	case c.opening != nil && message.Kind == room.KindTiming:
		c.timing, ok = room.ParseJSON[room.Timing](message)
	case c.opening != nil && message.Kind == room.KindSteps && c.timing.Valid():
		var err error
		if c.coming, err = newRound(c.connection, *c.opening, c.timing, message.Body); err != nil {
			return room.OutOfStep
		}
		c.opening, ok = nil, true
	case c.opening == nil && c.latest() != nil:
		ok = c.latest().receive(message)
	default:
		ok = message.Kind == room.KindAccepted
	}
	if !ok {
		return room.Garbled
	}
	return ""
}

// latest is the round that the server's messages are about, or nil.
func (c *Client) latest() *Round {
	if c.coming != nil {
		return c.coming
	}
	return c.Round
}

// seatRound tells the round who steers, once the roster is about it. Only then is a new round shown.
func (c *Client) seatRound() {
	round := c.latest()
	if round == nil || round.Number != c.Roster.Round {
		return
	}
	if c.Round != nil && c.Round != round {
		c.Round.finished = true
	}
	c.Round, c.coming = round, nil
	round.seat(c.Roster, c.Me)
}

// Refusals gives what the server has declined since the last call.
func (c *Client) Refusals() (reasons []room.Reason) {
	reasons, c.refusals = c.refusals, nil
	return reasons
}

// IsOwner reports whether this member decides for the room.
func (c *Client) IsOwner() bool { return c.Me != 0 && c.Me == c.Roster.Owner }

// Online reports whether the server can be heard just now.
func (c *Client) Online() bool { return c.connection.online() }

// Latency is a member's round trip to the server, or 0 if it is not known.
func (c *Client) Latency(member int) time.Duration {
	c.latencies = c.connection.latencies(c.latencies[:0])
	for i, m := range c.Roster.Members {
		if m.ID == member && i < len(c.latencies) {
			return c.latencies[i]
		}
	}
	return 0
}

// Sit says who at this computer wants a seat.
func (c *Client) Sit(sitting room.Sitting) {
	c.sitting, c.wishes[room.KindOrder] = sitting, room.JSON(room.KindOrder, room.Order{Sit: &sitting})
}

// Choose asks for another plan. It is for the owner.
func (c *Client) Choose(plan lobby.Plan) {
	c.wishes[room.KindPlan] = room.JSON(room.KindPlan, room.PlanOf(plan))
}

// Ask sends an order, after any plan or sitting that it may depend on.
func (c *Client) Ask(order room.Order) {
	c.sendWishes()
	c.connection.send(room.JSON(room.KindOrder, order))
}

func (c *Client) sendWishes() {
	for kind, message := range c.wishes {
		if c.connection.send(message); kind == room.KindPlan {
			c.plansDue, c.sentPlan = c.plansDue+1, message
		}
	}
	clear(c.wishes)
	c.lastWish = time.Now()
}

// Leave says goodbye. The channel is closed once that has been sent, or given up on.
func (c *Client) Leave() <-chan struct{} {
	if c.Ended == "" {
		c.leave(room.Left)
	}
	return c.connection.closed
}

func (c *Client) leave(reason room.Reason) {
	if c.Ended = reason; c.Round != nil {
		c.Round.finished = true
	}
	c.connection.close()
}
