//go:build !js

package client

import (
	"context"
	"net"
	"net/http"

	"github.com/coder/websocket"
)

// dialOptions contact the room and nothing else: they use no proxy, and follow no redirect.
func dialOptions(dial func(context.Context, string, string) (net.Conn, error)) *websocket.DialOptions {
	return &websocket.DialOptions{HTTPClient: &http.Client{
		Transport:     &http.Transport{DialContext: dial, DisableKeepAlives: true, MaxResponseHeaderBytes: 16 << 10},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func closeSocket(socket *websocket.Conn) { _ = socket.CloseNow() } // it may be closed already
