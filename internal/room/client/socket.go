//go:build !js

package client

import (
	"context"
	"io"
	"net"
	"net/http"

	"github.com/coder/websocket"

	"snake/internal/room"
)

// webSocket carries binary frames. A read or a write whose context ends closes it.
type webSocket struct{ conn *websocket.Conn }

// openSocket contacts the room and nothing else: it uses no proxy, and follows no redirect.
func openSocket(ctx context.Context, url string, dial func(context.Context, string, string) (net.Conn, error)) (*webSocket, error) {
	if dial == nil {
		dial = new(net.Dialer).DialContext
	}
	// A transport would go on dialling after the try has been given up.
	within := func(_ context.Context, network, address string) (net.Conn, error) { return dial(ctx, network, address) }
	conn, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: &http.Client{
		Transport:     &http.Transport{DialContext: within, DisableKeepAlives: true, MaxResponseHeaderBytes: 16 << 10},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(room.MaxFrame)
	return &webSocket{conn}, nil
}

func (s *webSocket) nextFrame(ctx context.Context) (io.Reader, error) {
	_, frame, err := s.conn.Reader(ctx)
	return frame, err
}

func (s *webSocket) write(ctx context.Context, frame []byte) error {
	return s.conn.Write(ctx, websocket.MessageBinary, frame)
}

func (s *webSocket) close() { _ = s.conn.CloseNow() } // it may be closed already
