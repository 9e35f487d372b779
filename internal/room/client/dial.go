package client

import (
	"context"
	"errors"
	"net"
	"syscall"
	"time"
)

const (
	dialTime = 5 * time.Second
	// redialEvery starts another try while the earlier ones still wait, since TCP's own retries come ever more slowly.
	redialEvery = 200 * time.Millisecond
	redialTime  = 2 * time.Second
	// refusedOnWindows is what Windows gives in place of ECONNREFUSED.
	refusedOnWindows = syscall.Errno(10061)
)

// dialer opens sockets to one room.
type dialer struct {
	url     string
	connect func(context.Context, string, string) (net.Conn, error)
}

func (d dialer) dial(ctx context.Context, within time.Duration) (*webSocket, error) {
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	return openSocket(ctx, d.url, d.connect)
}

// redial tries until one try succeeds. It gives nil at the deadline, or once nothing listens there any more.
func (d dialer) redial(ctx context.Context, deadline time.Time, latency time.Duration) *webSocket {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	opened, ticker := make(chan *webSocket), time.NewTicker(redialEvery)
	defer ticker.Stop()
	try := func() {
		socket, err := d.dial(ctx, redialTime+4*latency)
		if errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, refusedOnWindows) {
			cancel()
		} else if err == nil {
			select {
			case opened <- socket:
			case <-ctx.Done():
				socket.close() // another try has won
			}
		}
	}
	for {
		go try()
		select {
		case socket := <-opened:
			return socket
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
	}
}
