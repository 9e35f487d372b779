package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"snake/internal/room"
)

// largeMessage is the size from which a message gets a frame to itself, and is never copied.
const largeMessage = 16 << 10

// errTooLarge is a frame that was skipped.
var errTooLarge = errors.New("the frame is too large")

// line is one connection. Sending never blocks: a client that reads too slowly is cut off.
type line struct {
	socket   *websocket.Conn
	address  netip.Addr
	maxFrame atomic.Int64
	messages *rate.Limiter
	bytes    *rate.Limiter
	frame    bytes.Buffer

	mu          sync.Mutex
	unsent      []outgoing
	unsentBytes int
	writing     bool
	ended       bool // nothing more is to be sent
}

// outgoing is a frame: small messages one after another, or the two parts of a large one.
type outgoing struct{ head, shared []byte }

func newLine(socket *websocket.Conn, address netip.Addr) *line {
	l := &line{
		socket: socket, address: address,
		messages: rate.NewLimiter(messagesPerSecond, messagesAtOnce),
		bytes:    rate.NewLimiter(bytesPerSecond, 2*room.MaxFrame),
	}
	socket.SetReadLimit(room.MaxFrame)
	l.maxFrame.Store(maxMessage)
	return l
}

// read gives the next frame, which is valid until the next call.
func (l *line) read() ([]byte, error) {
	_, from, err := l.socket.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	if l.frame.Reset(); l.frame.Cap() > largeMessage {
		l.frame = bytes.Buffer{}
	}
	most := l.maxFrame.Load()
	size, err := l.frame.ReadFrom(io.LimitReader(from, most+1))
	if size > most && err == nil {
		var skipped int64
		if skipped, err = io.Copy(io.Discard, from); err == nil {
			size, err = size+skipped, errTooLarge
		}
	}
	if now := time.Now(); !l.bytes.AllowN(now, int(size)) || !l.messages.AllowN(now, 1) {
		return nil, room.TooFast
	}
	return l.frame.Bytes(), err
}

func (l *line) readHello() (room.Hello, error) {
	frame, err := l.read()
	if err != nil && !errors.Is(err, errTooLarge) {
		return room.Hello{}, err
	}
	for message := range room.Messages(frame) {
		// The version is read alone first, since the rest may differ between versions.
		first, _ := room.ParseJSON[struct{ Version room.Version }](message)
		hello, ok := room.ParseJSON[room.Hello](message)
		switch age := first.Version.Compare(room.Current); {
		case message.Kind != room.KindHello || first.Version == room.Version{}:
		case age < 0:
			return hello, room.ClientIsOlder
		case age > 0:
			return hello, room.ServerIsOlder
		case ok:
			return hello, nil
		}
	}
	return room.Hello{}, room.Garbled
}

// send queues a message, whose bytes must never change.
func (l *line) send(message []byte) { l.sendParts(nil, message) }

func (l *line) sendParts(head, body []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	last := len(l.unsent) - 1
	switch {
	case l.ended:
		return
	case l.unsentBytes > maxUnsent || last >= 2*maxUnsentLarge:
		l.ended, l.unsent = true, nil
		go l.cut()
		return
	case len(body) >= largeMessage:
		l.unsent = append(l.unsent, outgoing{head, body})
	default:
		if last < 0 || l.unsent[last].shared != nil {
			l.unsent, last = append(l.unsent, outgoing{}), last+1
		}
		l.unsent[last].head = append(append(l.unsent[last].head, head...), body...)
		l.unsentBytes += len(head) + len(body)
	}
	if !l.writing {
		l.writing = true
		go l.flush()
	}
}

// flush writes until nothing is left. What is sent meanwhile shares a frame, so a busy server makes fewer writes.
func (l *line) flush() {
	for {
		l.mu.Lock()
		frames := l.unsent
		l.unsent, l.unsentBytes, l.writing = nil, 0, len(frames) > 0
		l.mu.Unlock()
		if len(frames) == 0 {
			return
		}
		for _, frame := range frames {
			if l.write(frame) != nil {
				l.cut()
			}
		}
	}
}

func (l *line) write(frame outgoing) error {
	if frame.shared == nil {
		return l.socket.Write(context.Background(), websocket.MessageBinary, frame.head)
	}
	to, err := l.socket.Writer(context.Background(), websocket.MessageBinary)
	if err != nil {
		return err
	}
	_, headErr := to.Write(frame.head)
	_, sharedErr := to.Write(frame.shared)
	return errors.Join(headErr, sharedErr, to.Close())
}

// sayGoodbye is the last that the line sends. The client has a moment to read it and hang up.
func (l *line) sayGoodbye(reason room.Reason) {
	l.send(room.JSON(room.KindGoodbye, reason))
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ended = true
	time.AfterFunc(goodbyeTime, l.cut)
}

// drain reads on until the line is closed. Closing with bytes unread would make the client lose the goodbye.
func (l *line) drain() {
	defer l.cut()
	for {
		_, from, err := l.socket.Reader(context.Background())
		if err != nil {
			return
		}
		_, _ = io.Copy(io.Discard, from) // the next read fails too
	}
}

func (l *line) cut() { _ = l.socket.CloseNow() } // it may be closed already
