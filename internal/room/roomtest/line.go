package roomtest

import (
	"bytes"
	"context"
	"math/rand/v2"
	"net"
	"sync"
	"time"
)

// Line is one computer's way to a server, with the faults of a real one. Like TCP it loses
// no byte: a lost packet is sent again after a timeout, and holds up those behind it.
type Line struct {
	RoundTrip time.Duration
	Jitter    time.Duration // the most that is added, each way
	Loss      float64       // the share of packets
	Uplink    int           // bytes a second to the server; 0 is no limit
	// Connect opens the connections that the line delays.
	Connect func(ctx context.Context, network, address string) (net.Conn, error)

	mu       sync.Mutex
	dice     rand.PCG
	cutUntil time.Time
	up, down Traffic
}

// Traffic is what has crossed a line one way.
type Traffic struct{ Bytes, Packets int }

// Seed seeds the jitter and the losses.
func (l *Line) Seed(seed uint64) { l.dice.Seed(seed, seed) }

// Cut drops every packet for a while.
func (l *Line) Cut(d time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cutUntil = time.Now().Add(d)
}

// Traffic is what has gone to the server and come from it.
func (l *Line) Traffic() (up, down Traffic) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.up, l.down
}

// arrival is when a packet that is sent now gets to the other end. Each time that it is lost, the wait doubles.
func (l *Line) arrival(timeout time.Duration, counted *Traffic, size int) time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	counted.Bytes, counted.Packets = counted.Bytes+size, counted.Packets+1
	dice, sent := rand.New(&l.dice), time.Now()
	for ; sent.Before(l.cutUntil) || dice.Float64() < l.Loss; timeout = min(2*timeout, longestTimeout) {
		sent = sent.Add(timeout)
	}
	return sent.Add(l.RoundTrip/2 + time.Duration(dice.Int64N(int64(l.Jitter)+1)))
}

// longestTimeout ends the doubling, as TCP does, so that a packet does not outlast its connection by minutes.
const longestTimeout = 30 * time.Second

// Dial is for client.Options.
func (l *Line) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	select {
	case <-time.After(time.Until(l.arrival(time.Second, &l.up, 0)) + l.RoundTrip/2):
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	far, err := l.Connect(ctx, network, address)
	if err != nil {
		return nil, err
	}
	own, near := net.Pipe()
	go l.carry(near, far, &l.up, l.Uplink)
	go l.carry(far, near, &l.down, 0)
	return own, nil
}

func (l *Line) carry(from, to net.Conn, counted *Traffic, bytesPerSecond int) {
	type packet struct {
		due  time.Time
		data []byte // nil for the end
	}
	underWay := make(chan packet, 4096)
	go func() {
		defer to.Close()
		for p := range underWay {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.data) // what a closed end does not take is lost
		}
	}()
	defer close(underWay)
	buffer := make([]byte, 32<<10)
	if bytesPerSecond > 0 {
		buffer = buffer[:1400] // a packet
	}
	for {
		n, err := from.Read(buffer)
		if bytesPerSecond > 0 {
			time.Sleep(time.Duration(n) * time.Second / time.Duration(bytesPerSecond))
		}
		underWay <- packet{l.arrival(200*time.Millisecond+l.RoundTrip, counted, n), bytes.Clone(buffer[:n])}
		if err != nil {
			return
		}
	}
}
