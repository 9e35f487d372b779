// Package roomtest runs servers and clients for tests. Inside testing/synctest, with no socket, minutes of play take no time.
package roomtest

import (
	"context"
	"net"
	"sync"
	"testing"
	"time"

	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/server"
)

// Server is a running server with one room.
type Server struct {
	Link room.Link
	// Stop stops it, as a signal would.
	Stop func()
	// Connect opens a connection with no line in between.
	Connect func(ctx context.Context, network, address string) (net.Conn, error)

	tb    testing.TB
	lines uint64
}

// InMemory starts a server that no socket leads to. Each client seems to come from the same far address.
func InMemory(tb testing.TB, options server.Options, settings server.Settings) *Server {
	listener := NewPipes()
	tb.Cleanup(func() { time.Sleep(time.Minute) }) // lets every timer and line run out, in made-up time
	return start(tb, listener, listener.Dial, options, settings)
}

// OnLoopback starts a server on a real socket.
func OnLoopback(tb testing.TB, options server.Options, settings server.Settings) *Server {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	return start(tb, listener, new(net.Dialer).DialContext, options, settings)
}

func start(tb testing.TB, listener net.Listener, connect func(context.Context, string, string) (net.Conn, error), options server.Options, settings server.Settings) *Server {
	running := server.New(options)
	code, err := running.Open(settings)
	if err != nil {
		tb.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := running.Serve(ctx, listener); err != nil {
			tb.Error(err)
		}
	})
	s := &Server{Link: room.Link{Server: "http://" + listener.Addr().String(), Code: code}, tb: tb, Connect: connect}
	s.Stop = func() {
		stop()
		serving.Wait()
	}
	tb.Cleanup(s.Stop)
	return s
}

// Playing is the settings of a room that plays single rounds of a setup's rules and bots, once so many people are ready.
func Playing(setup match.Setup, people int) server.Settings {
	return server.Settings{Plan: lobby.Plan{Setup: setup, Wins: 1}, Least: people, Seed: &setup.Seed}
}

// Line is a line to the server with a round trip and no other fault.
func (s *Server) Line(roundTrip time.Duration) *Line {
	line := &Line{RoundTrip: roundTrip, Connect: s.Connect}
	s.lines++
	line.Seed(s.lines)
	return line
}

// Join brings people into the room over a line, from one computer. With no name it only watches.
func (s *Server) Join(line *Line, names ...string) *client.Client {
	return s.JoinAt(s.Link, line, names...)
}

// JoinAt is Join for any link on the server.
func (s *Server) JoinAt(link room.Link, line *Line, names ...string) *client.Client {
	options := client.Options{Dial: line.Dial}
	for _, name := range names {
		options.Name, options.People = names[0], append(options.People, lobby.Person{Name: name})
	}
	c := client.Join(link, options)
	s.tb.Cleanup(func() { c.Leave() })
	return c
}
