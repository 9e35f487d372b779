// Package server runs rooms. It decides everything, never waits for a client, and never takes a step back.
//
//	Server    the rooms by their codes, and the HTTP side
//	visitors  what each address has used of the limits
//	chores    the work that gives way to steps
//	line      one connection
//	Room      members, the plan and the series; its mutex guards all below
//	post      when a room's messages are written
//	round     a match on the room's clock
//	bots      the moves of the bots, and of those who stand in for people
package server

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"path"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"snake/internal/room"
	"snake/internal/web"
)

// Options are what a server is started with.
type Options struct {
	// Hosted is for a server inside a player's game. It makes no further room, lets its
	// owner choose any plan, and closes with them.
	Hosted bool
	// Rooms is the most that are open at once. 0 is DefaultRooms.
	Rooms int
	// Gather is the least time for which a room gathers messages. It is for measuring how a full server feels.
	Gather time.Duration
	// Proxies are believed about a client's address, as any on this machine is.
	Proxies []netip.Prefix
	// Page answers browsers, unless it is nil.
	Page http.Handler
	// Log gets a line for each event, unless it is nil.
	Log *slog.Logger
}

// Server is rooms, and the way into them.
type Server struct {
	options  Options
	visitors visitors
	chores   chores

	mu      sync.Mutex
	rooms   map[room.Code]*Room
	opened  int // rooms so far; the log has their numbers, since codes are secret
	stopped bool
	lines   sync.WaitGroup

	botsInPlay, steps, lateSteps atomic.Int64
	worstLateness                atomic.Int64
}

// New makes a server with no room.
func New(options Options) *Server {
	options.Rooms = cmp.Or(options.Rooms, DefaultRooms)
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	if options.Page == nil {
		options.Page = http.NotFoundHandler()
	}
	s := &Server{options: options, chores: newChores(), rooms: map[room.Code]*Room{}}
	s.visitors = visitors{
		byAddress:       map[netip.Prefix]*visitor{},
		mostConnections: max(options.Rooms*connectionsPerRoom, 2*room.MaxMembers),
		refusalsLogged:  rate.NewLimiter(10, 100),
	}
	return s
}

// Open makes a room that lasts as long as the server. Whoever enters first owns it.
func (s *Server) Open(settings Settings) (room.Code, error) {
	var err error
	if settings.Plan, err = room.CheckPlan(settings.Plan); err != nil {
		return "", err
	}
	code := room.NewCode()
	_, err = s.open(code, settings, nil)
	return code, err
}

// open makes a room for a visitor or, with none, a lasting one.
func (s *Server) open(code room.Code, settings Settings, maker *visitor) (*Room, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.stopped:
		return nil, room.ServerStopped
	case s.rooms[code] != nil:
		return nil, room.NoSuchRoom // a fresh code is never taken, so this one was a guess
	case len(s.rooms) >= s.options.Rooms || maker != nil && !s.visitors.addRoom(maker):
		return nil, room.ServerIsFull
	}
	s.opened++
	s.rooms[code] = newRoom(s, settings, s.options.Log.With("room", s.opened), maker == nil, func() { s.forget(code, maker) })
	return s.rooms[code], nil
}

func (s *Server) forget(code room.Code, maker *visitor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if delete(s.rooms, code); maker != nil {
		s.visitors.removeRoom(maker)
	}
}

func (s *Server) find(code room.Code) *Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rooms[code]
}

// Serve answers on a listener until the context is done. Then it tells every member, and returns.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /health", s.serveHealth)
	mux.HandleFunc("GET /", s.serveRoom)
	err := web.Serve(ctx, listener, mux, maxPending)
	s.stop()
	s.lines.Wait()
	return err
}

func (s *Server) stop() {
	s.mu.Lock()
	s.stopped = true
	rooms := slices.Collect(maps.Values(s.rooms))
	s.mu.Unlock()
	for _, r := range rooms {
		r.locked(func() { r.close(s.farewell()) })
	}
}

func (s *Server) farewell() room.Reason {
	if s.options.Hosted {
		return room.HostLeft
	}
	return room.ServerStopped
}

// Health is what the health URL answers.
type Health struct {
	Rooms       int     `json:"rooms"`
	Connections int     `json:"connections"`
	Steps       int64   `json:"steps"`
	LateSteps   int64   `json:"late_steps"` // by lateStep or more
	WorstLateMS float64 `json:"worst_late_ms"`
}

const lateStep = 20 * time.Millisecond

func (s *Server) countStep(late time.Duration) {
	if s.steps.Add(1); late >= lateStep {
		s.lateSteps.Add(1)
	}
	for worst := s.worstLateness.Load(); int64(late) > worst && !s.worstLateness.CompareAndSwap(worst, int64(late)); {
		worst = s.worstLateness.Load()
	}
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	s.mu.Lock()
	rooms := len(s.rooms)
	s.mu.Unlock()
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(Health{ // nothing can be done for a client that has gone
		Rooms: rooms, Connections: s.visitors.count(), Steps: s.steps.Load(), LateSteps: s.lateSteps.Load(),
		WorstLateMS: float64(time.Duration(s.worstLateness.Load()).Microseconds()) / 1000,
	})
}

// serveRoom answers a browser alike whether or not there is such a room.
func (s *Server) serveRoom(w http.ResponseWriter, request *http.Request) {
	code, ok := room.ParseCode(path.Base(request.URL.Path))
	switch {
	case !ok || request.Header.Get("Upgrade") == "":
		s.options.Page.ServeHTTP(w, request)
	case s.track():
		socket, err := websocket.Accept(w, request, nil)
		if err != nil {
			s.lines.Done()
			return
		}
		address := addressOf(request, s.options.Proxies)
		go func() { // so that the request, and the deep stack that read it, are freed
			defer s.lines.Done()
			s.serveLine(socket, code, address)
		}()
	default:
		http.Error(w, room.ServerStopped.Text(), http.StatusServiceUnavailable)
	}
}

// track counts a line for Serve to wait for, unless the server has stopped.
func (s *Server) track() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.stopped {
		s.lines.Add(1)
	}
	return !s.stopped
}
