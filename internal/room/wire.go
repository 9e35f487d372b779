package room

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"iter"
	"math"
	"time"

	"snake/components"
	"snake/internal/replay"
)

// Kind says what a message is. A WebSocket frame holds any number of messages, each as its kind, its length and its body.
type Kind byte

// The kinds. KindHello and KindGoodbye never change, so that any two versions can tell each other who must update.
const (
	KindHello Kind = iota + 1
	KindGoodbye
	KindWelcome
	KindPlan
	KindRoster
	KindOrder
	KindRefusal
	KindOpening
	KindTiming
	KindSteps
	KindFinish
	KindSteer
	KindAccepted
	KindPing
	KindPong
)

// Message is a message as it was received.
type Message struct {
	Kind Kind
	Body []byte
}

// Encode is a message of any bytes.
func Encode(kind Kind, body []byte) []byte { return append(Head(kind, body), body...) }

// Head is what comes before a message's body.
func Head(kind Kind, body []byte) []byte {
	return binary.AppendUvarint(append(make([]byte, 0, 32), byte(kind)), uint64(len(body)))
}

// JSON is a message of plain data, which always encodes.
func JSON[T any](kind Kind, value T) []byte {
	body, _ := json.Marshal(value)
	return Encode(kind, body)
}

// ParseJSON reads the body of a JSON message.
func ParseJSON[T any](m Message) (value T, ok bool) {
	ok = bytes.Count(m.Body, []byte(",")) <= replay.MaxSetupValues && json.Unmarshal(m.Body, &value) == nil
	return value, ok
}

// Messages splits a frame. What is left of a damaged one comes as a message of no kind.
func Messages(frame []byte) iter.Seq[Message] {
	return func(yield func(Message) bool) {
		for len(frame) > 0 {
			rest := numbers(frame[1:])
			size, ok := rest.take(len(frame))
			if !ok || size > len(rest) {
				yield(Message{})
				return
			}
			if !yield(Message{Kind(frame[0]), rest[:size:size]}) {
				return
			}
			frame = rest[size:]
		}
	}
}

// numbers is the body of a frequent message: unsigned varints.
type numbers []byte

func (n *numbers) put(value int) { *n = binary.AppendUvarint(*n, uint64(value)) }

func (n *numbers) take(most int) (int, bool) {
	value, size := binary.Uvarint(*n)
	if size <= 0 || value > uint64(most) {
		return 0, false
	}
	*n = (*n)[size:]
	return int(value), true
}

// Times travel in milliseconds.
func (n *numbers) putTime(d time.Duration) {
	*n = binary.AppendUvarint(*n, uint64(max(d.Milliseconds(), 0)))
}

func (n *numbers) takeTime(most time.Duration) (time.Duration, bool) {
	value, size := binary.Uvarint(*n)
	if size <= 0 || value > uint64(most.Milliseconds()) {
		return 0, false
	}
	*n = (*n)[size:]
	return time.Duration(value) * time.Millisecond, true
}

// Steer is a seat's commands for a step. A client sends it as KindSteer. The server passes it on as
// that, and back as KindAccepted, with the step at which it will act, or 0 if it never will.
type Steer struct {
	Step, Slot int
	Replace    bool // the seat's earlier commands for the step are withdrawn
	Commands   []components.Command
}

const (
	// MaxCommands is the most commands of one seat in one step.
	MaxCommands = 8

	turns = int(components.NoTurn) + 1
)

// Encode is the message.
func (s Steer) Encode(kind Kind) []byte {
	body := make(numbers, 0, 8)
	body.put(s.Step)
	body.put(2*s.Slot + bit(s.Replace))
	for _, command := range s.Commands {
		body.put(int(command.Action)*turns + int(command.Direction))
	}
	return Encode(kind, body)
}

// ParseSteer reads a Steer. Whether there is such a slot is for the caller to check.
func ParseSteer(m Message) (s Steer, ok bool) {
	body := numbers(m.Body)
	step, stepOK := body.take(math.MaxInt32)
	seat, seatOK := body.take(math.MaxInt16)
	s, ok = Steer{Step: step, Slot: seat / 2, Replace: seat%2 == 1}, stepOK && seatOK && len(body) <= MaxCommands
	for ok && len(body) > 0 {
		var n int
		n, ok = body.take((int(components.Release)+1)*turns - 1)
		s.Commands = append(s.Commands, components.Command{Player: s.Slot, Direction: components.Direction(n % turns), Action: components.Action(n / turns)})
	}
	return s, ok
}

// Ping asks for the server's time, and says how the client is.
type Ping struct {
	Sent    time.Duration // on the client's clock
	Latency time.Duration // the round trip, as the client has measured it
	Absent  bool          // its player is not looking, so a bot should steer
}

// Pong answers a Ping.
type Pong struct {
	Sent      time.Duration   // the Ping's, plus the time that it waited on the server
	Now       time.Duration   // on the room's clock
	Latencies []time.Duration // of the Roster's members
}

const (
	// MaxLatency is the most that is reported.
	MaxLatency = 9999 * time.Millisecond
	// maxClock keeps sums of times far from overflowing.
	maxClock = 10 * 365 * 24 * time.Hour
)

// Encode is the message.
func (p Ping) Encode() []byte {
	var body numbers
	body.putTime(p.Sent)
	body.putTime(min(p.Latency, MaxLatency))
	body.put(bit(p.Absent))
	return Encode(KindPing, body)
}

// ParsePing reads a Ping.
func ParsePing(m Message) (Ping, bool) {
	body := numbers(m.Body)
	sent, sentOK := body.takeTime(maxClock)
	latency, latencyOK := body.takeTime(MaxLatency)
	absent, absentOK := body.take(1)
	return Ping{sent, latency, absent == 1}, sentOK && latencyOK && absentOK
}

// Encode is the message.
func (p Pong) Encode() []byte {
	body := make(numbers, 0, 64)
	body.putTime(p.Sent)
	body.putTime(p.Now)
	for _, latency := range p.Latencies {
		body.putTime(latency)
	}
	return Encode(KindPong, body)
}

// ParsePong reads a Pong.
func ParsePong(m Message) (p Pong, ok bool) {
	body := numbers(m.Body)
	sent, sentOK := body.takeTime(maxClock)
	now, nowOK := body.takeTime(maxClock)
	p, ok = Pong{Sent: sent, Now: now}, sentOK && nowOK
	for ok && len(body) > 0 && len(p.Latencies) < MaxMembers {
		var latency time.Duration
		latency, ok = body.takeTime(MaxLatency)
		p.Latencies = append(p.Latencies, latency)
	}
	return p, ok && len(body) == 0
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
