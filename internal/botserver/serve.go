package botserver

import (
	"context"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

// The limits of the server. With MaxBody, they bound its memory.
const (
	MaxConnections = 128
	MaxThink       = 10 * time.Second

	maxHeader = 8 << 10
	readTime  = 5 * time.Second
	idleTime  = 30 * time.Second
	// stopTime is how long requests may take to finish, once the server is to stop.
	stopTime = time.Second
)

// Serve answers on a listener until the context is done, and then closes it.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	server := &http.Server{
		Handler:        NewHandler(options),
		MaxHeaderBytes: maxHeader,
		ReadTimeout:    readTime,
		IdleTimeout:    idleTime,
		ConnState:      closeExtraConnections(),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTime)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

func closeExtraConnections() func(net.Conn, http.ConnState) {
	var open atomic.Int64
	return func(connection net.Conn, state http.ConnState) {
		switch {
		case state == http.StateClosed:
			open.Add(-1)
		case state == http.StateNew && open.Add(1) > MaxConnections:
			_ = connection.Close() // the server notices, and reports it closed
		}
	}
}
