// Package web runs an HTTP server within limits, for the commands that listen.
package web

import (
	"context"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

// ReadTime is how long a client has to send its request.
const ReadTime = 5 * time.Second

const (
	maxHeader = 8 << 10
	idleTime  = 30 * time.Second
	// stopTime is how long requests may take to finish, once the server is to stop.
	stopTime = time.Second
)

// Serve answers on a listener until the context is done, and then closes it.
// It drops any connection past the most. One that the handler has taken over no longer counts.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, mostConnections int64) error {
	server := &http.Server{
		Handler:        handler,
		MaxHeaderBytes: maxHeader,
		ReadTimeout:    ReadTime,
		IdleTimeout:    idleTime,
		ConnState:      closeExtraConnections(mostConnections),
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
	defer listener.Close() // Shutdown does not, if serving has yet to begin
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

func closeExtraConnections(most int64) func(net.Conn, http.ConnState) {
	var open atomic.Int64
	return func(connection net.Conn, state http.ConnState) {
		switch {
		case state == http.StateClosed || state == http.StateHijacked:
			open.Add(-1)
		case state == http.StateNew && open.Add(1) > most:
			_ = connection.Close() // the server notices, and reports it closed
		}
	}
}
