package server

import (
	"runtime"
	"time"

	"snake/internal/room"
)

// Writes take most of a full server's time, so the more connections it has, the more messages share a write.
const (
	gatherPerConnection = 25 * time.Microsecond // of one core's
	// MaxGather is the longest that a room holds back a turn.
	MaxGather = 30 * time.Millisecond
	// pongWait is the longest that a pong waits to go with a step.
	pongWait = 130 * time.Millisecond
)

// gatherTime is how long a room may hold a message, for others to join it. Below a millisecond it is none.
func (s *Server) gatherTime() time.Duration {
	each := gatherPerConnection / time.Duration(runtime.GOMAXPROCS(0))
	return min(max(time.Duration(s.visitors.count())*each, s.options.Gather), MaxGather).Truncate(time.Millisecond)
}

// post is the state of a room's next delivery. A step is delivered at once, with whatever waits.
type post struct {
	owed  bool // something waits
	timed bool // and the timer will deliver it
	timer *time.Timer
}

// send queues a message for a member, unless it is cut off.
func (r *Room) send(m *member, message []byte) {
	if m.line != nil {
		m.line.queue(message)
		r.post.owed = true
	}
}

// tell sends a message to everybody.
func (r *Room) tell(message []byte) {
	for _, m := range r.members {
		r.send(m, message)
	}
}

func (r *Room) deliverSoon() {
	if !r.post.owed || r.post.timed {
		return
	}
	if wait := r.server.gatherTime(); wait > 0 {
		r.post.timed = true
		r.post.timer.Reset(wait)
	} else {
		r.deliver()
	}
}

// deliver answers the pings that wait, and writes each member's messages as one frame.
func (r *Room) deliver() {
	r.post.timer.Stop()
	r.post.owed, r.post.timed = false, false
	latencies := make([]time.Duration, 0, room.MaxMembers)
	for _, m := range r.members {
		latencies = append(latencies, m.latency)
	}
	now := time.Now()
	for _, m := range r.members {
		if m.line == nil {
			continue
		}
		if !m.pinged.IsZero() {
			m.line.queue(room.Pong{Sent: m.ping + now.Sub(m.pinged), Now: now.Sub(r.opened), Latencies: latencies}.Encode())
			m.pinged = time.Time{}
		}
		m.line.flush()
	}
}
