package client

import (
	"context"
	"net"

	"github.com/coder/websocket"
)

// dialOptions are none, since a browser opens its sockets itself.
func dialOptions(func(context.Context, string, string) (net.Conn, error)) *websocket.DialOptions {
	return nil
}

// closeSocket does not wait for the other end. CloseNow gives a status that browsers refuse.
func closeSocket(socket *websocket.Conn) { go socket.Close(websocket.StatusNormalClosure, "") }
