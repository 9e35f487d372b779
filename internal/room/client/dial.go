package client

import (
	"context"
	"errors"
	"net"
	"net/http"
	"syscall"
	"time"

	"github.com/coder/websocket"

	"snake/internal/room"
)

const (
	dialTime = 5 * time.Second
	// redialEvery starts another try while the earlier ones still wait, since TCP's own retries come ever more slowly.
	redialEvery = 200 * time.Millisecond
	redialTime  = 2 * time.Second
	// refusedOnWindows is what Windows gives in place of ECONNREFUSED.
	refusedOnWindows = syscall.Errno(10061)
)

// dialer opens sockets to one room, and contacts nothing else: it uses no proxy and follows no redirect.
type dialer struct {
	url    string
	client *http.Client
}

func newDialer(link room.Link, dial func(context.Context, string, string) (net.Conn, error)) dialer {
	return dialer{link.String(), &http.Client{
		Transport:     &http.Transport{DialContext: dial, DisableKeepAlives: true, MaxResponseHeaderBytes: 16 << 10},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (d dialer) dial(ctx context.Context, within time.Duration) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, d.url, &websocket.DialOptions{HTTPClient: d.client})
	return socket, err
}

// redial tries until one try succeeds. It gives nil at the deadline, or once nothing listens there any more.
func (d dialer) redial(ctx context.Context, deadline time.Time, latency time.Duration) *websocket.Conn {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	opened, ticker := make(chan *websocket.Conn), time.NewTicker(redialEvery)
	defer ticker.Stop()
	try := func() {
		socket, err := d.dial(ctx, redialTime+4*latency)
		if errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, refusedOnWindows) {
			cancel()
		} else if err == nil {
			select {
			case opened <- socket:
			case <-ctx.Done():
				_ = socket.CloseNow() // another try has won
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
