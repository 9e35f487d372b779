package client

import (
	"bytes"
	"context"
	"io"
	"net"
	"strings"
	"syscall/js"

	"snake/internal/room"
)

// webSocket is the browser's own. The desktop's library would bring net/http and TLS into the download.
type webSocket struct {
	conn     js.Value
	listener js.Func
	events   []js.Value    // that have yet to be read; a page has one thread
	came     chan struct{} // signalled with each event
}

var socketEvents = []string{"open", "message", "close"}

func openSocket(ctx context.Context, url string, _ func(context.Context, string, string) (net.Conn, error)) (s *webSocket, err error) {
	defer func() {
		if recover() != nil { // a browser throws at an address that it forbids
			s, err = nil, net.ErrClosed
		}
	}()
	s = &webSocket{conn: js.Global().Get("WebSocket").New(strings.Replace(url, "http", "ws", 1)), came: make(chan struct{}, 1)}
	s.conn.Set("binaryType", "arraybuffer")
	s.listener = js.FuncOf(func(_ js.Value, events []js.Value) any {
		s.events = append(s.events, events[0])
		signal(s.came)
		return nil
	})
	for _, event := range socketEvents {
		s.conn.Set("on"+event, s.listener)
	}
	if _, err := s.await(ctx, "open"); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// await takes the next event, and fails if that is of another type.
func (s *webSocket) await(ctx context.Context, eventType string) (event js.Value, err error) {
	for len(s.events) == 0 {
		select {
		case <-s.came:
		case <-ctx.Done():
			return event, ctx.Err()
		}
	}
	if event, s.events = s.events[0], s.events[1:]; event.Get("type").String() != eventType {
		return event, net.ErrClosed
	}
	return event, nil
}

func (s *webSocket) nextFrame(ctx context.Context) (io.Reader, error) {
	event, err := s.await(ctx, "message")
	if err != nil {
		return nil, err
	}
	data := event.Get("data")
	if !data.InstanceOf(js.Global().Get("ArrayBuffer")) || data.Get("byteLength").Int() > room.MaxFrame {
		return nil, room.Garbled
	}
	frame := make([]byte, data.Get("byteLength").Int())
	js.CopyBytesToGo(frame, js.Global().Get("Uint8Array").New(data))
	return bytes.NewReader(frame), nil
}

// write never waits or fails: a browser queues frames, and drops those of a closed socket.
func (s *webSocket) write(_ context.Context, frame []byte) error {
	data := js.Global().Get("Uint8Array").New(len(frame))
	js.CopyBytesToJS(data, frame)
	s.conn.Call("send", data)
	return nil
}

func (s *webSocket) close() {
	for _, event := range socketEvents {
		s.conn.Set("on"+event, nil)
	}
	s.listener.Release()
	s.conn.Call("close")
}
