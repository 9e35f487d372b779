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

const (
	// largeMessage is the size from which a message ends its frame, and is never copied.
	largeMessage = 16 << 10
	// keptBuffer is the largest that a line uses again.
	keptBuffer = 2 << 10
)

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
	// stillArriving, if set, is called now and then while a frame takes long to come.
	stillArriving func()

	// These are kept here, so that a read allocates nothing.
	arriving arrivingFrame
	limited  io.LimitedReader

	mu          sync.Mutex
	large       []outgoing // to be sent first
	small       []byte     // and then these messages, as one frame
	spare       []byte     // the next small
	unsentBytes int
	writing     bool
	ended       bool // nothing more is to be sent
}

// outgoing is a frame that ends with a large message's body.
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
	l.arriving = arrivingFrame{from: from, line: l, noted: time.Now()}
	l.limited = io.LimitedReader{R: &l.arriving, N: most + 1}
	size, err := l.frame.ReadFrom(&l.limited)
	if size > most && err == nil {
		var skipped int64
		if skipped, err = io.Copy(io.Discard, &l.arriving); err == nil {
			size, err = size+skipped, errTooLarge
		}
	}
	if now := time.Now(); !l.bytes.AllowN(now, int(size)) || !l.messages.AllowN(now, 1) {
		return nil, room.TooFast
	}
	return l.frame.Bytes(), err
}

// arrivingFrame reads a frame, and tells its line of progress.
type arrivingFrame struct {
	from  io.Reader
	line  *line
	noted time.Time
}

// Read takes little at a time, since the socket waits until it has filled what it is given.
func (f *arrivingFrame) Read(into []byte) (int, error) {
	n, err := f.from.Read(into[:min(len(into), 1024)])
	if f.line.stillArriving != nil && time.Since(f.noted) >= watchEvery {
		f.noted = time.Now()
		f.line.stillArriving()
	}
	return n, err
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

// queue keeps a message for the next flush. Its bytes must never change.
func (l *line) queue(message []byte) { l.queueParts(nil, message) }

func (l *line) queueParts(head, body []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.ended:
		return
	case l.unsentBytes > maxUnsent || len(l.large) > maxUnsentLarge:
		l.ended, l.small, l.large = true, nil, nil
		go l.cut()
		return
	case len(body) >= largeMessage:
		l.large, l.small = append(l.large, outgoing{append(l.small, head...), body}), nil
	default:
		l.small = append(append(l.small, head...), body...)
		l.unsentBytes += len(head) + len(body)
	}
	if len(l.large) > 0 || len(l.small) >= largeMessage { // so that only a slow reader comes near the limits
		l.startWriting()
	}
}

// flush sends what is queued, without waiting for it.
func (l *line) flush() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.startWriting()
}

func (l *line) startWriting() {
	if !l.writing && len(l.small)+len(l.large) > 0 {
		l.writing = true
		go l.writeAll()
	}
}

// writeAll writes until nothing is left. It and the queue take turns with two buffers.
func (l *line) writeAll() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for len(l.small)+len(l.large) > 0 {
		large, small := l.large, l.small
		l.large, l.small, l.spare, l.unsentBytes = nil, l.spare, nil, 0
		l.mu.Unlock()
		if l.write(large, small) != nil {
			l.cut()
		}
		if l.mu.Lock(); cap(small) <= keptBuffer {
			l.spare = small[:0]
		}
	}
	l.writing = false
}

func (l *line) write(large []outgoing, small []byte) error {
	for _, frame := range large {
		to, err := l.socket.Writer(context.Background(), websocket.MessageBinary)
		if err != nil {
			return err
		}
		_, headErr := to.Write(frame.head)
		_, sharedErr := to.Write(frame.shared)
		if err := errors.Join(headErr, sharedErr, to.Close()); err != nil {
			return err
		}
	}
	if len(small) == 0 {
		return nil
	}
	return l.socket.Write(context.Background(), websocket.MessageBinary, small)
}

// sayGoodbye is the last that the line sends. The client has a moment to read it and hang up.
func (l *line) sayGoodbye(reason room.Reason) {
	l.queue(room.JSON(room.KindGoodbye, reason))
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ended = true
	l.startWriting()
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
