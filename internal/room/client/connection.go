package client

import (
	"bytes"
	"context"
	"io"
	"net"
	"sync"
	"time"

	"snake/internal/room"
)

const (
	pingEvery = 250 * time.Millisecond
	// silence, and a round trip, is how long the server may go unheard before the line counts as cut.
	silence = 750 * time.Millisecond
	// inattention is how long a round may go unplayed before a bot is asked to steer.
	inattention = 500 * time.Millisecond
	goodbyeTime = 500 * time.Millisecond

	maxInbox  = 4 * room.MaxFrame // bytes that wait for a Poll
	maxUnsent = 256               // messages
)

// connection keeps a line to the room, on goroutines of its own. It answers for the clock, and keeps all else for take.
type connection struct {
	dialer  dialer
	began   time.Time
	unsent  chan []byte
	pingNow chan struct{}
	leaving context.Context
	close   func()
	closed  chan struct{}
	clock   clock

	mu       sync.Mutex
	hello    room.Hello // for the next line, with what has come over the earlier ones
	inbox    []room.Message
	waiting  int // bytes in the inbox
	ended    room.Reason
	heard    time.Time
	welcomed bool      // over the present line
	lost     time.Time // when the last line that was welcomed ended
	reading  reading
	pong     room.Pong
	attended time.Time // when a round was last played; zero if none goes on
}

func connect(link room.Link, hello room.Hello, dial func(context.Context, string, string) (net.Conn, error)) *connection {
	c := &connection{
		dialer: dialer{link.String(), dial}, hello: hello, began: time.Now(), closed: make(chan struct{}),
		pingNow: make(chan struct{}, 1), unsent: make(chan []byte, maxUnsent),
	}
	c.leaving, c.close = context.WithCancel(context.Background())
	go c.run()
	return c
}

func (c *connection) locked(do func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	do()
}

func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

func (c *connection) run() {
	defer close(c.closed)
	reason := c.stay()
	// A slow phone can be so busy starting the game that its first try runs out of time.
	if reason == room.Unreachable && c.leaving.Err() == nil {
		reason = c.stay()
	}
	c.locked(func() { c.ended = reason })
}

// stay joins, returns whenever the line breaks, and gives the reason why it has ended.
func (c *connection) stay() room.Reason {
	reason := room.Unreachable
	socket, _ := c.dialer.dial(c.leaving, dialTime)
	for socket != nil {
		pause := time.After(redialEvery) // spares a server that hangs up at once
		said := c.converse(socket)
		if said == room.SeatIsGone && c.lost.IsZero() && c.hello.Token != "" { // that of an earlier run, so it asks for a new one
			c.hello.Token = ""
			socket, _ = c.dialer.dial(c.leaving, dialTime)
			continue
		}
		if said != "" {
			reason = said
			break
		}
		if c.hello.Token == "" || c.leaving.Err() != nil {
			break
		}
		<-pause
		socket, reason = c.dialer.redial(c.leaving, c.lost.Add(room.SeatHeld), c.reading.latency), room.LineLost
	}
	return reason
}

// converse uses a socket until it fails. It gives a reason not to try again, or "".
func (c *connection) converse(socket *webSocket) room.Reason {
	var writer sync.WaitGroup
	ctx, hangUp := context.WithCancel(context.Background())
	defer writer.Wait()
	defer hangUp()
	defer socket.close()
	defer c.locked(func() {
		if c.welcomed {
			c.welcomed, c.lost = false, time.Now()
		}
	})
	defer context.AfterFunc(c.leaving, func() { time.AfterFunc(goodbyeTime, hangUp) })()

	for len(c.unsent) > 0 {
		<-c.unsent // they were meant for a moment that has passed
	}
	c.locked(func() { c.heard = time.Now() })
	hello := room.JSON(room.KindHello, c.hello)
	writer.Go(func() { c.write(ctx, socket, hello) })
	writer.Go(func() { c.watch(ctx, hangUp) })
	for {
		from, err := socket.nextFrame(ctx)
		if err != nil {
			return ""
		}
		var frame bytes.Buffer
		if _, err := frame.ReadFrom(heardReader{from, c}); err != nil {
			return ""
		}
		if reason := c.receive(bytes.Clone(frame.Bytes())); reason != "" {
			return reason
		}
	}
}

// heardReader notes each part of a frame, so that a long one on a slow line is not taken for silence.
type heardReader struct {
	from io.Reader
	c    *connection
}

// Read takes little at a time, since the socket waits until it has filled what it is given.
func (r heardReader) Read(into []byte) (int, error) {
	n, err := r.from.Read(into[:min(len(into), 1024)])
	r.c.locked(func() { r.c.heard = time.Now() })
	return n, err
}

func (c *connection) watch(ctx context.Context, hangUp func()) {
	for {
		var left time.Duration
		c.locked(func() {
			if left = silence + c.reading.latency - time.Since(c.heard); !c.reading.known {
				left += dialTime
			}
		})
		if left <= 0 {
			hangUp()
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(min(max(left, time.Millisecond), silence)):
		}
	}
}

func (c *connection) write(ctx context.Context, socket *webSocket, hello []byte) {
	ticker := time.NewTicker(pingEvery)
	defer ticker.Stop()
	signal(c.pingNow)
	for message := hello; socket.write(ctx, message) == nil; {
		select {
		case message = <-c.unsent:
		case <-ticker.C:
			message = c.ping()
		case <-c.pingNow:
			message = c.ping()
		case <-c.leaving.Done():
			_ = socket.write(ctx, room.JSON(room.KindGoodbye, room.Left)) // if it fails, the seat lapses
			return
		case <-ctx.Done():
			return
		}
	}
}

func (c *connection) ping() []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	return room.Ping{Sent: time.Since(c.began), Latency: c.reading.latency, Absent: c.absent()}.Encode()
}

func (c *connection) absent() bool {
	return !c.attended.IsZero() && time.Since(c.attended) > inattention
}

// receive gives a reason to leave, or "".
func (c *connection) receive(frame []byte) room.Reason {
	c.mu.Lock()
	defer c.mu.Unlock()
	for message := range room.Messages(frame) {
		switch message.Kind {
		case room.KindGoodbye:
			if reason, _ := room.ParseJSON[room.Reason](message); reason != "" {
				return reason
			}
			return room.Garbled
		case room.KindPong:
			pong, ok := room.ParsePong(message)
			if now := time.Since(c.began); ok && pong.Sent <= now && now-pong.Sent <= room.MaxLatency {
				c.pong, c.reading = pong, c.clock.add(pong.Sent, now, pong.Now)
			}
			continue
		}
		const overhead = 64 // of an entry in the inbox
		if c.waiting += overhead + len(message.Body); c.waiting > maxInbox || !c.noteForReturn(message) {
			return room.Garbled
		}
		c.inbox = append(c.inbox, message)
	}
	return ""
}

// noteForReturn keeps what the next Hello must say, and reports whether the message can be right.
func (c *connection) noteForReturn(message room.Message) bool {
	switch message.Kind {
	case room.KindWelcome:
		welcome, ok := room.ParseJSON[room.Welcome](message)
		c.hello.Token, c.hello.Create, c.welcomed = welcome.Token, false, true
		return ok && welcome.Member > 0 && len(welcome.Token) <= 64
	case room.KindOpening:
		opening, _ := room.ParseJSON[struct{ Round int }](message)
		c.hello.Round, c.hello.Stream, c.attended = opening.Round, 0, c.began.Add(-inattention) // absent until it is played
	case room.KindSteps:
		c.hello.Stream += len(message.Body)
	case room.KindFinish:
		c.attended = time.Time{}
	}
	return c.hello.Stream <= room.MaxFrame
}

// take gives the messages that have come and, once the connection has ended, why.
func (c *connection) take() (messages []room.Message, ended room.Reason) {
	c.mu.Lock()
	defer c.mu.Unlock()
	messages, c.inbox, c.waiting = c.inbox, nil, 0
	return messages, c.ended
}

// send drops a message that a dead line has no more room for.
func (c *connection) send(message []byte) {
	select {
	case c.unsent <- message:
	default:
	}
}

// attend notes that the player is playing. The server hears at once if it thinks otherwise.
func (c *connection) attend() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.absent() {
		signal(c.pingNow)
	}
	if !c.attended.IsZero() {
		c.attended = time.Now()
	}
}

func (c *connection) online() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.welcomed && time.Since(c.heard) < silence
}

func (c *connection) latencies(into []time.Duration) []time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return append(into, c.pong.Latencies...)
}

func (c *connection) readClock() reading {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.reading
}
