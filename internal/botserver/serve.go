package botserver

import (
	"context"
	"net"
	"time"

	"snake/internal/web"
)

// The limits of the server. With maxBody, they bound its memory.
const (
	maxConnections = 128
	MaxThink       = 10 * time.Second
)

// Serve answers on a listener until the context is done, and then closes it.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	return web.Serve(ctx, listener, newHandler(options), maxConnections)
}
