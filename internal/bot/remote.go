package bot

import (
	"errors"

	"snake/components"
	"snake/internal/battlesnake"
)

// What the player is told of a remote bot, by what went wrong.
var complaints = map[error]string{
	battlesnake.ErrLate:        "%s is too slow, and repeats its last move",
	battlesnake.ErrUnreachable: "%s cannot be reached, and repeats its last move",
	battlesnake.ErrNoMove:      "%s sent no valid move, and repeats its last one",
}

// remote is a seat whose moves come from a Battlesnake server, one request at a time.
type remote struct {
	server battlesnake.Server
	slot   int
	name   string

	started bool
	asked   int         // the step of the latest request
	pending chan answer // nil once that is answered
	late    bool        // it timed out

	last     components.Direction // the last valid move; at first, up
	answered int                  // one past the step that last was for
	told     map[error]bool
	notices  []Notice
}

type answer struct {
	move components.Direction
	err  error
}

// due reports whether the server is free, and has yet to be asked about this step.
func (r *remote) due(w *components.World) bool {
	return r.pending == nil && w.Players[r.slot].Snake != nil && (!r.started || r.asked != w.Round.Step)
}

func (r *remote) ask(request battlesnake.Request) {
	server, first, pending := r.server, !r.started, make(chan answer, 1)
	r.started, r.asked, r.pending = true, request.Turn, pending
	go func() {
		if first {
			server.Start(request)
		}
		move, err := server.Move(request)
		pending <- answer{move, err}
	}()
}

// collect takes the answer if it has come, or if told to wait for it.
func (r *remote) collect(w *components.World, wait bool) {
	if r.pending == nil || !wait && len(r.pending) == 0 {
		return
	}
	got := <-r.pending
	r.pending, r.late = nil, errors.Is(got.err, battlesnake.ErrLate)
	switch {
	case got.err == nil && r.asked == w.Round.Step:
		r.last, r.answered = got.move, r.asked+1
	case got.err != nil && !r.told[got.err]:
		r.told[got.err] = true
		r.notices = append(r.notices, Notice{Player: r.slot, Name: r.name, Text: complaints[got.err]})
	}
}

// move takes an answer as given. A repeated move is never one into the neck,
// as it could be for a snake that has just appeared.
func (r *remote) move(w *components.World, snake *components.Snake) components.Direction {
	if r.answered != w.Round.Step+1 && snake.Body.Len() > 0 && r.last == snake.Body.Entered.Opposite() {
		return snake.Heading()
	}
	return r.last
}

// farewell is the work of ending the game, to be done on another goroutine.
func (r *remote) farewell(request battlesnake.Request) func() {
	server, pending := r.server, r.pending
	r.started, r.pending = false, nil
	return func() {
		if pending != nil {
			<-pending
		}
		server.End(request)
	}
}
